// What every page of the manual does.
import { followReader, offerMenu } from './contents.js';
import { CopyButton } from './copy-button.js';
import { ManualSearch } from './search.js';

customElements.define('copy-button', CopyButton);
customElements.define('manual-search', ManualSearch);

const contents = document.querySelector<HTMLElement>('.contents')!;
offerMenu(contents);
followReader(contents);

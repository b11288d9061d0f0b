// Defines the elements that find a picture for a word.
import { CameraDialog } from './camera.js';
import { PicturesDialog } from './dialog.js';
import { LackingList } from './lacking.js';
import { EmojiSearch } from './search.js';

const ELEMENTS = {
  camera: CameraDialog,
  emoji: EmojiSearch,
  lacking: LackingList,
  pictures: PicturesDialog,
};

for (const [name, element] of Object.entries(ELEMENTS))
  customElements.define(`maker-${name}`, element);

export { photograph } from './camera.js';
export { PicturesDialog };

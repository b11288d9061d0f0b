// Runs in the one-file game, and in the page of the site zip.
import { readDownload } from '../download.js';
import { browserKeeper } from '../keeper.js';
import { showSession } from '../screen.js';
import { Session } from '../session.js';
import { gameEnglish } from '../words/game.js';

const [handout, words] = readDownload(gameEnglish);
showSession(new Session(handout, browserKeeper(handout)), words);

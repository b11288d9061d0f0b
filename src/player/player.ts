// Runs in a downloaded page. The deck is in the page, since `src` cannot fetch on file://.
import { playablePairs } from '../maker/project.js';
import { FORMAT, type GameRecord } from '../maker/store/record.js';

const { pairs } = JSON.parse(document.getElementById(FORMAT)!.textContent) as GameRecord;
Object.assign(document.querySelector('memory-game')!, { pairs: playablePairs(pairs) });

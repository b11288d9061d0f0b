export { boardOfSize, type Board } from './board.js';
export { firstDeal, keysBySide, nextDeal, shuffleAgain, tilesMatch } from './deal.js';
export type { Deal, Keys, Tile } from './deal.js';
export { par } from './par.js';
export { parOf } from './par-by-rules.js';
export { practiceDeal, resultsOf, type Result } from './results.js';
export { endingOf, lastTry, newGame, pairsOf, phaseOf, pick, scoreOf, statusOf } from './rules.js';
export { tick, turnBack, type Game, type Rules, type TileStatus, type Try } from './rules.js';

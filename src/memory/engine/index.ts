export { boardOfSize, type Board } from './board.js';
export { firstDeal, nextDeal, shuffleAgain, tilesMatch } from './deal.js';
export type { Deal, Keys, Tile } from './deal.js';
export { par } from './par.js';
export { endingOf, lastTry, newGame, pairsOf, phaseOf, pick, scoreOf, statusOf } from './rules.js';
export { tick, turnBack, type Game, type Rules, type TileStatus, type Try } from './rules.js';

// What a tool that makes games needs to know of one.
export { keyOf } from '../deck/deck.js';
export { makePair, MAX_PAIRS, toFace } from '../deck/pairs.js';
export type { Face, Pair } from '../deck/types.js';
export { boardForPairs, boardOfSize, MAX_TILES, type Board } from './engine/board.js';
export {
  compatiblePairs,
  keysBySide,
  pairsOn,
  tileOf,
  tilesPerPair,
  type Deal,
  type Keys,
} from './engine/deal.js';
export { resultsOf, starsOf, type Result } from './engine/results.js';
export {
  endingOf,
  lastTry,
  newGame,
  pairsOf,
  pick,
  scoreOf,
  turnBack,
  type Game,
} from './engine/rules.js';
export type { Behaviour, Feature, FeatureContext } from './feature.js';
export { splitFormulas } from './features/math/split.js';
export { frame } from './features/scan/highlight.js';
export { Bounces, switchOf } from './features/scan/switches.js';
export { spokenFor } from './features/speak/phrase.js';
export { Speech } from './features/speak/speech.js';
export { largestType, MIN_TYPE } from './layout/type.js';
export { measure } from './measure.js';
export { PORTABLE } from './option-names.js';
export type { SavedGame } from './record.js';
export { pickAgain } from './replay.js';
export type { Play } from './setup.js';
/** @internal */
export { faceAt } from './state.js';
export { stepDelay } from './timing.js';
export type { Ending } from './view.js';

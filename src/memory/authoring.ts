// What a tool that makes games needs to know of one.
export { MAX_PAIRS } from './deck/pairs.js';
export type { DeckFile, Face, Pair } from './deck/types.js';
export { boardForPairs, MAX_TILES } from './engine/board.js';
export { deckMessages } from './deck/messages.js';

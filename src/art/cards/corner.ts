import type { Shape } from '../shape.js';
import { group, line } from './pen.js';
import { pip, type Suit } from './suits.js';

/** Pen strokes 40 units high, so that no card depends on a font or on the writing direction. */
const RANKS: Record<string, string> = {
  2: 'M-11-11c1-13 22-12 22 1C11 0-9 7-11 20h23',
  3: 'M-10-20h20L-2-4C17-5 15 20 0 20q-9 0-12-7',
  4: 'M6 20v-40L-13 10h27',
  5: 'M10-20H-8l-2 18C-1-9 12-5 12 7c0 15-19 17-23 7',
  6: 'M7-20C-6-19-12-7-12 8a12 12 0 0 0 24 0 12 12 0 0 0-24 0',
  7: 'M-12-20h24Q-1-1-4 20',
  8: 'M0-2c-14 0-13-18 0-18S14-2 0-2c-16 0-16 22 0 22S16-2 0-2',
  9: 'M-7 20C6 19 12 7 12-8a12 12 0 0 0-24 0 12 12 0 0 0 24 0',
  10: 'M-14-20v40M-1-11a8 9 0 0 1 16 0v22a8 9 0 0 1-16 0z',
  J: 'M0-20h9V9c0 15-20 15-20 1',
  Q: 'M-12-8a12 12 0 0 1 24 0V7a12 12 0 0 1-24 0zM2 8l12 14',
  K: 'M-11-20v40m22-40L-11 6m8-9 15 23',
  A: 'M-13 20 0-20l13 40M-9 9H9',
};

/** The rank above its suit, in the top left corner. */
export const corner = (rank: string, suit: Suit): Shape =>
  group('translate(-76 -108)scale(.92)', line(RANKS[rank]!, suit.ink, 7.4), pip(suit, 0, 44, 0.7));

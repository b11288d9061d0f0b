import type { Shape } from '../shape.js';
import { around, disc, GOLD, group, line, mirrored, path, WHITE } from './pen.js';
import { pip, type Suit } from './suits.js';

/** For each number, the heights of the pips in the side columns, then in the middle one. */
const LAYOUTS: Record<string, [sides: number[], middle: number[]]> = {
  2: [[], [-86, 86]],
  3: [[], [-86, 0, 86]],
  4: [[-86, 86], []],
  5: [[-86, 86], [0]],
  6: [[-86, 0, 86], []],
  7: [[-86, 0, 86], [-43]],
  8: [
    [-86, 0, 86],
    [-43, 43],
  ],
  9: [[-96, -32, 32, 96], [0]],
  10: [
    [-96, -32, 32, 96],
    [-64, 64],
  ],
};

export function pips(rank: string, suit: Suit): Shape[] {
  const [sides, middle] = LAYOUTS[rank]!;
  const size = sides.length ? (sides.length < 4 ? 1.02 : 0.92) : 1.35;
  // A negative scale turns the lower pips upside down.
  const place = (x: number, y: number): Shape => pip(suit, x, y, y > 0 ? -size : size);
  return [
    ...sides.flatMap((y) => [place(-34, y), place(34, y)]),
    ...middle.map((y) => place(0, y)),
  ];
}

/** One great pip, engraved, in a wreath of gold. */
export const ace = (suit: Suit): Shape[] => [
  disc(0, 0, 66, suit.ground),
  ['circle', { r: 66, fill: 'none', stroke: GOLD, 'stroke-width': 2.5 }],
  around(36, disc(0, 72, 1.7, GOLD)),
  around(
    2,
    path('M0-116q11 18 0 38-11-20 0-38', suit.ink),
    mirrored(line('M3-79c5-17 24-22 26-11 1 7-9 8-9 3', GOLD, 3), disc(37, -81, 2.5, suit.ink)),
  ),
  group('scale(2.2)', line(suit.sign, suit.ink, 3), pip(suit, 0, 0), line(suit.sign, WHITE, 0.6)),
  around(4, path('M0-3q-7-7 0-15 7 8 0 15', WHITE), disc(8, 8, 2, GOLD)),
];

import type { Shape } from '../shape.js';
import { around, disc, GOLD, group, INK, line, mirrored, patch, path, WHITE } from './pen.js';
import { pip, type Suit } from './suits.js';

const STEEL = '#eef2f7';
const BLUSH = '#e8505040';
const LIPS = '#c2203a';
const LEAF = '#3f9e63';

/** The panel leaves two corners free for the indices. */
const PANEL =
  'M-46-130H82q8 0 8 8V38q0 8-8 8H62q-8 0-8 8v68q0 8-8 8H-82q-8 0-8-8V-38q0-8 8-8h20q8 0 8-8v-68q0-8 8-8z';

const eye = (): Shape[] => [
  path('M4-76q5-6 11 0-5 4-11 0', WHITE),
  disc(9.5, -76.7, 1.4, INK),
  line('M5-83q5-3 10 0'),
];

const face = ({ skin }: Suit): Shape[] => [
  path('M-20-96v22c0 16 10 26 20 26s20-10 20-26v-22z', skin),
  mirrored(...eye(), patch('M9-67a4 4 0 1 0 0-.1', BLUSH)),
  line('M-1-75l-2 8q3 2 6 0', INK, 1.3),
];

const hand = ({ skin }: Suit): Shape[] => [
  path('M-9-2q-2-12 4-15 4-17 13 15z', GOLD),
  path('M-5-32h9q4 0 4 4v9q0 4-4 4h-9q-8-8 0-17z', skin),
  line('M1-26h7m-7 5h7', INK, 1.2),
];

const king = (suit: Suit): Shape[] => [
  path('M-80 0c0-30 24-46 80-52C56-46 80-30 80 0', suit.robe),
  path('M-26 0v-48h52V0', suit.trim),
  mirrored(
    pip(suit, 48, -17, 0.3, GOLD),
    path('M16-52q24 2 40 13Q38-28 36 0H20z', WHITE),
    patch('M38-42l2.5 8h-5zM27-33l2.5 8h-5zM28-17l2.5 8h-5z', INK),
    path('M18-96c14 6 9 20 13 28 8 14-6 22-15 14z', STEEL),
  ),
  ...face(suit),
  path('M-20-73q3 10 12 9H8q9 1 12-9C27-50 12-34 0-26-12-34-27-50-20-73z', STEEL),
  patch('M-5-59H5q-5 7-10 0', LIPS),
  mirrored(
    path('M0-65c7-3 9 4 17 1C14-55 3-57 0-62', STEEL),
    line('M12-51q-1 8-6 13M0-50v14', INK, 1),
  ),
  path('M-22-98c-4-28 48-28 44 0', suit.trim),
  path('M-23-96l-8-23 18 11L0-122l13 14 18-11-8 23z', GOLD),
  path('M-24-99h48v9h-48z', GOLD),
  mirrored(disc(31, -119, 3, WHITE), disc(14, -94.5, 2, suit.robe)),
  disc(0, -94.5, 2, WHITE),
  pip(suit, 0, -108, 0.3),
  group(
    'translate(66)',
    path('M-6-40v-70l6-12 6 12v70z', STEEL),
    line('M0-108v66', INK, 1),
    path('M-14-42q14 5 28 0v7q-14 6-28 0z', GOLD),
    ...hand(suit),
  ),
];

const queen = (suit: Suit): Shape[] => [
  path('M0-104c-34 0-28 26-35 40-10 16 0 28 10 28h50c10 0 20-12 10-28-7-14-1-40-35-40z', suit.hair),
  path('M-78 0c4-20 20-38 48-41h60C58-38 74-20 78 0', suit.robe),
  mirrored(line('M42-33Q52-20 50-2', GOLD, 3)),
  path('M-22 0l-10-40h64L22 0', suit.trim),
  path('M-36-41q4 26 36 30 32-4 36-30z', GOLD),
  path('M-8-54q2 11-19 13Q-22-22 0-19q22-3 27-22Q6-43 8-54z', suit.skin),
  mirrored(disc(11, -39, 2.4, WHITE), disc(6.5, -35, 2.4, WHITE)),
  pip(suit, 0, -29, 0.3),
  ...face(suit),
  patch('M-7-61q4 0 5-1l2 1 2-1q1 1 5 1-7 10-14 0', LIPS),
  mirrored(
    path('M0-97q4 13 21 17 6-16-6-20', suit.hair),
    line('M15-76l2-2'),
    disc(22, -63, 3, GOLD),
  ),
  path('M-19-95l-7-17q10 6 14-4 8 5 12-5 4 10 12 5 4 10 14 4l-7 17q-19-7-38 0z', GOLD),
  mirrored(disc(26, -113, 2.6, WHITE), disc(12, -117, 2.6, WHITE)),
  disc(0, -122, 2.6, WHITE),
  disc(0, -106, 3.2, suit.robe),
  group(
    'translate(64)',
    line('M0-30q-5-30 0-56', INK, 2.4),
    path('M-2-46q0-17 16-20 1 17-16 20M-3-58q-14-2-14-16 14 2 14 16', LEAF),
    group(
      'translate(0 -98)',
      around(5, path('M0 0c-22-22 22-22 0 0', suit.robe)),
      around(5, path('M0 0c-14 14 14 14 0 0', WHITE)),
      disc(0, 0, 4, GOLD),
    ),
    ...hand(suit),
  ),
];

/** In profile, which tells him from the other two at any size. */
const jack = (suit: Suit): Shape[] => [
  path('M-78 0c0-28 20-40 58-44h40C58-40 78-28 78 0', suit.trim),
  mirrored(line('M46-33Q57-20 56-2M58-28Q67-16 67-2', GOLD, 3)),
  path('M-34 0q2-24-8-40l42-6 42 6q-10 16-8 40', suit.robe),
  mirrored(line('M24-2q0-22 6-37', GOLD, 3)),
  disc(0, -21, 11, WHITE),
  pip(suit, 0, -21, 0.36),
  path('M-19-94q-2 8-1 14l-7 12 7 3q-1 8 1 11 3 5 12 2v10h20v-52z', suit.skin),
  path('M-12-49q13 4 28-2l7 11Q10-34 0-38q-10 4-19-2z', WHITE),
  group('translate(-20)', ...eye()),
  patch('M-10-66a4.5 4.5 0 1 0 0-.1', BLUSH),
  line('M-19-60q4 1 7-2', INK, 1.3),
  path('M-6-94q9 6 8 22c-2 20 22 22 28 12 3-7-7-12-6-34z', suit.hair),
  path('M6-103c2-20 24-26 42-16-8 2-6 8-14 8 0 7-14 8-28 8z', WHITE),
  path('M-22-96c-22-8-6-22 16-20 22 1 44 14 30 23z', suit.robe),
  path('M-23-98q24-5 49 2v8q-25-7-49-2z', GOLD),
  disc(14, -98, 4.5, suit.trim),
  group(
    'translate(66)',
    path('M-2-30v-74h4v74z', suit.hair),
    path('M0-124l5 15-5 7-5-7z', STEEL),
    path('M3-95q6 0 9-7 10 16 0 32-3-8-9-8zM-3-93l-11 6 11 6z', STEEL),
    path('M-3-98h6v23h-6z', GOLD),
    ...hand(suit),
  ),
];

export const figures: Record<string, (suit: Suit) => Shape[]> = { J: jack, Q: queen, K: king };

/** A double-headed figure, with a belt over the join. */
export const court = (rank: string, suit: Suit): Shape[] => [
  ['path', { d: PANEL, fill: suit.ground, stroke: suit.robe, 'stroke-width': 1.5 }],
  [
    'g',
    { stroke: INK, 'stroke-width': 1.6 },
    around(2, ...figures[rank]!(suit)),
    path('M-80-5H80V5H-80z', GOLD),
    mirrored(...[18, 31, 44, 57, 70].map((x) => disc(x, 0, 1.8, suit.trim))),
    disc(0, 0, 8, WHITE),
    disc(0, 0, 3.5, suit.robe),
  ],
];

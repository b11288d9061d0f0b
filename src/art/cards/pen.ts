import type { Shape } from '../shape.js';

export const INK = '#1b1f33';
export const GOLD = '#f4bb3c';
export const WHITE = '#fff';

export const path = (d: string, fill: string): Shape => ['path', { d, fill }];

/** A filled shape that does not take its group's outline. */
export const patch = (d: string, fill: string): Shape => ['path', { d, fill, stroke: 'none' }];

export const line = (d: string, stroke = INK, width = 1.6): Shape => [
  'path',
  { d, fill: 'none', stroke, 'stroke-width': width },
];

export const disc = (cx: number, cy: number, r: number, fill: string): Shape => [
  'circle',
  { cx, cy, r, fill },
];

export const group = (transform: string, ...shapes: Shape[]): Shape => [
  'g',
  { transform },
  ...shapes,
];

/** The shapes, and their reflection from left to right. */
export const mirrored = (...shapes: Shape[]): Shape => [
  'g',
  {},
  ...shapes,
  group('scale(-1 1)', ...shapes),
];

/** The shapes, repeated at even steps about the origin. */
export const around = (count: number, ...shapes: Shape[]): Shape => [
  'g',
  {},
  ...Array.from({ length: count }, (_, step) =>
    group(`rotate(${(360 * step) / count})`, ...shapes),
  ),
];

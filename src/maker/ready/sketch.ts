import type { Card } from '../project.js';

/** A card whose picture, if it has one, is still the source of an SVG. */
export interface Sketch extends Card {
  svg?: string;
}

export type SketchPair = [Sketch, Sketch];

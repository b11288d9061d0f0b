import type { PackedFeature } from '../../feature.js';
import { toggle } from '../../option.js';
import { messages } from './messages.js';

const options = {
  /** `$…$` and `\(…\)` in a text are TeX formulas. */
  math: toggle(),
};

/** Formulas between dollar signs, in faces and notes. Temml is larger than the game, so it is a pack. */
export const math: PackedFeature<typeof options, typeof messages> = {
  name: 'math',
  options,
  messages,
  load: () => import('./notation.js'),
};

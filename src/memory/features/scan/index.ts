import type { PackedFeature } from '../../feature.js';
import { duration } from '../../option.js';
import { messages } from './messages.js';

const options = {
  /**
   * For switches: the seconds that the highlight rests on each stop, or `step` to move it by key.
   * With no value, 2.
   */
  scan: duration<boolean | string | number>({
    bare: '2',
    words: { step: 0 },
    least: 0.1,
    examples: '2, step',
  }),
};

/** Play with one switch or two: a highlight goes through the tiles and the buttons. */
export const scan: PackedFeature<typeof options, typeof messages> = {
  name: 'scan',
  options,
  messages,
  panelEm: 1.5,
  load: () => import('./scanner.js'),
};

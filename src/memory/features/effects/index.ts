import type { PackedFeature } from '../../feature.js';
import { toggle } from '../../option.js';

const options = {
  /**
   * Soft sounds for a flip, a match and the ending, with a mute button. They never play over a
   * tile's own sound.
   */
  effects: toggle(),
};

/** Short, soft sounds for a flip, a match and the ending. */
export const effects: PackedFeature<typeof options, { mute: string }> = {
  name: 'effects',
  options,
  messages: { mute: 'Mute effects' },
  isOptional: true,
  load: () => import('./tunes.js'),
};

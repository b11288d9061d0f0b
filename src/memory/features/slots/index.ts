import { element } from '../../../shared/dom.js';
import type { Feature } from '../feature.js';

/** The author's own content: at the end of a game, and beside the buttons. */
export function create(): Feature {
  const [ending, controls] = ['ending', 'controls'].map((name) => element('slot', { name }));
  return { render: { afterword: () => ending, button: () => controls } };
}

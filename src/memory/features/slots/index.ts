import { html } from 'lit';
import type { Feature } from '../feature.js';

/** The author's own content: at the end of a game, and beside the buttons. */
export const create = (): Feature => ({
  render: {
    afterword: () => html`<slot name="ending"></slot>`,
    button: () => html`<slot name="controls"></slot>`,
  },
});

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ignoreHeldEnter } from '../shared/keys.js';

/** Neither the second click of a double click nor a held Enter is another press. */
export const button = (
  text: string,
  act: () => unknown,
  { id, look }: { id?: string; look?: string } = {},
): TemplateResult =>
  html`<button
    type="button"
    id=${id ?? nothing}
    class=${look ?? nothing}
    .textContent=${text}
    @click=${({ detail }: MouseEvent) => detail < 2 && act()}
    @keydown=${ignoreHeldEnter}
  ></button>`;

import { html, render } from 'lit/html.js';

let box: HTMLElement | undefined;

/** Stands in the place of a game. With no text, it makes way for one. */
export function showNotice(text?: string, below?: unknown, look = 'warning'): void {
  box?.remove();
  if (!text) return;
  box = Object.assign(document.createElement('div'), { className: 'notice' });
  const role = look === 'warning' ? 'alert' : 'status';
  render([html`<p role=${role} class=${look}>${text}</p>`, below], box);
  document.querySelector('main')!.append(box);
}

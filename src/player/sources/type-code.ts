// Takes a short link's secret as it is typed from a projector.
import { html, type TemplateResult } from 'lit/html.js';
import { readSecret } from '../../relay/client/secret.js';
import type { LinkWords } from '../link-words.js';
import { SHORT } from '../formats/fragment.js';

/** A static host answers with the page that the build has put there. */
export async function relayOfSite(): Promise<'there' | 'absent' | 'unknown'> {
  const text = await fetch('../relay/').then(
    (response) => response.text(),
    () => '',
  );
  return text.includes('"limits"') ? 'there' : text.includes('no relay') ? 'absent' : 'unknown';
}

export function codeForm(words: LinkWords): TemplateResult {
  function submit(event: Event): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const secret = readSecret(form.querySelector('input')!.value.replace(/^.*#2\./, ''));
    if (secret) location.hash = SHORT + secret;
    else form.querySelector('p')!.textContent = words('codeShape');
  }
  return html`<form class="code-form" @submit=${submit}>
    <input
      name="code"
      class="code"
      dir="ltr"
      aria-label=${words('typeCode')}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
    />
    <p role="alert"></p>
    <button class="main">${words('play')}</button>
  </form>`;
}

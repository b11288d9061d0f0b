import { html, LitElement, type TemplateResult } from 'lit';

const SHOWN_FOR = 2500;

/** Gives whether the text is on the clipboard. If not, it is left selected. */
async function copy(code: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    // On plain http there is no `navigator.clipboard`.
    getSelection()?.selectAllChildren(code);
    return document.execCommand('copy');
  }
}

/** Copies the code of the listing that it is in. */
export class CopyButton extends LitElement {
  static override properties = { outcome: { state: true } };

  declare private outcome?: string;
  #timer?: number;

  protected override createRenderRoot(): this {
    return this;
  }

  protected override render(): TemplateResult {
    return html`<span role="status" class=${this.outcome ? 'shown' : ''}>${this.outcome}</span>
      <button @click=${this.#copy}>Copy</button>`;
  }

  async #copy(): Promise<void> {
    const isCopied = await copy(this.closest('.listing')!.querySelector('code')!);
    this.outcome = isCopied ? 'Copied' : 'Selected: copy it by hand';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.outcome = undefined), SHOWN_FOR);
  }
}

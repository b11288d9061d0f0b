import { LitElement, type CSSResult } from 'lit';

/** A Lit element that takes more styles later, and keeps them when it moves to another document. */
export class StyledElement extends LitElement {
  readonly #styles = new Set((this.constructor as typeof LitElement).elementStyles as CSSResult[]);
  #fallback?: HTMLStyleElement;

  override connectedCallback(): void {
    super.connectedCallback();
    this.addStyles([]);
  }

  /** Lit would adopt its sheets here, which throws in any document but the script's own. */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  /** @internal */
  protected addStyles(added: CSSResult[]): void {
    for (const style of added) this.#styles.add(style);
    if (!this.isConnected || !this.renderRoot) return;
    const root = this.renderRoot as ShadowRoot;
    const styles = [...this.#styles];
    // Another document refuses this one's sheets, and Safari before 16.4 can adopt none.
    if (root.adoptedStyleSheets && this.ownerDocument === document) {
      const sheets = styles.map((style) => style.styleSheet ?? (style as unknown as CSSStyleSheet));
      root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
    } else {
      const element = (this.#fallback ??= document.createElement('style'));
      element.textContent = styles.join('');
      root.prepend(element);
    }
  }
}

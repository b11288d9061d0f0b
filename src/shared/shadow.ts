// Lit styles a shadow root once, and only in the document of its own script.
import type { CSSResult, ReactiveElement } from '@lit/reactive-element';

const classOf = (host: ReactiveElement): typeof ReactiveElement =>
  host.constructor as typeof ReactiveElement;

/** For `createRenderRoot`, in an element that has called `keepStyled`. */
export const unstyledRoot = (host: ReactiveElement): ShadowRoot =>
  host.shadowRoot ?? host.attachShadow(classOf(host).shadowRootOptions);

/** Styles an element in whatever document it is put. Returns a function that adds more styles. */
export function keepStyled(host: ReactiveElement): (more: CSSResult[]) => void {
  const styles = new Set(classOf(host).elementStyles as CSSResult[]);
  const fallback = document.createElement('style');

  function apply(): void {
    const root = host.shadowRoot;
    if (!root) return;
    // Another document refuses this one's sheets, and Safari before 16.4 can adopt none.
    if (root.adoptedStyleSheets && host.ownerDocument === document) {
      const sheets = [...styles].map(
        (style) => style.styleSheet ?? (style as unknown as CSSStyleSheet),
      );
      root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
    } else {
      fallback.textContent = [...styles].join('');
      root.prepend(fallback);
    }
  }

  host.addController({ hostConnected: apply });
  return (more) => {
    for (const style of more) styles.add(style);
    if (more.length) apply();
  };
}

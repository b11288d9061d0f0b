import { asText } from '../../shared/values.js';
import { trackTile } from '../source/strays.js';

const NAMES = ['pair', 'note', 'label'] as const;

// Node has no HTMLElement, and the package must import there.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * One tile. As a child of `<memory-game>` it declares a pair of twins, or one side of a pair, by
 * its content: text, inline markup, an `<img>`, an `<audio>`, or a mix.
 *
 * @tagname memory-tile
 * @attr {string} pair - Two tiles with the same value, ignoring case, are the two sides of one pair.
 * @attr {string} note - Shown when the pair is found.
 * @attr {string} label - The spoken name of a face that has no `alt`, such as a sound or a formula.
 */
export class MemoryTile extends Base {
  /** Two tiles with the same value are the two sides of one pair. */
  declare pair: string;
  /** Shown when the pair is found. */
  declare note: string;
  /** Names a face that has no text or `alt`. */
  declare label: string;

  /** @internal */
  connectedCallback(): void {
    // A property set before the upgrade hides the accessor.
    for (const name of NAMES) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete (this as Partial<MemoryTile>)[name];
      this[name] = value;
    }
    trackTile(this);
  }

  /** @internal */
  disconnectedCallback(): void {
    trackTile(this);
  }
}

// The game reads attributes, so a property writes its attribute at once.
for (const name of NAMES) {
  Object.defineProperty(MemoryTile.prototype, name, {
    get(this: Element): string {
      return this.getAttribute(name) ?? '';
    },
    set(this: Element, value: unknown) {
      if (asText(value)) this.setAttribute(name, `${value}`);
      else this.removeAttribute(name);
    },
  });
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-tile': MemoryTile;
  }
}

import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Holder } from '../output/holders.js';
import type { Project } from '../project.js';
import type { Editor } from '../store/editor.js';
import { onUpdate } from '../updates.js';

/** A part of the page. It uses the page's style sheet, and follows all that the maker holds. */
export class Panel extends LitElement {
  #stopFollowing?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopFollowing = onUpdate(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFollowing?.();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** When the control that has the focus goes, the nearest heading takes it. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.contains(document.activeElement);
    super.update(changed);
    if (!hadFocus || this.contains(document.activeElement)) return;
    const around = this.querySelector('dialog') ?? this.closest('dialog') ?? document;
    const heading = this.querySelector<HTMLElement>('.refocus');
    (heading ?? around.querySelector<HTMLElement>('h1, h2'))?.focus({ preventScroll: true });
  }

  /** Moves the focus after the next render. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }
}

/** A part that shows one game. */
export class GamePanel extends Panel {
  static override properties: PropertyDeclarations = { editor: { attribute: false } };

  declare editor: Editor;

  protected get project(): Project {
    return this.editor.project;
  }
}

/** A part that hands out a game or an assignment. */
export class HolderPanel extends Panel {
  static override properties: PropertyDeclarations = { holder: { attribute: false } };

  declare holder: Holder;

  protected get project(): Project {
    return this.holder.project;
  }
}

export function defineAll(elements: Record<string, CustomElementConstructor>): void {
  for (const [name, element] of Object.entries(elements))
    customElements.define(`maker-${name}`, element);
}

import { LitElement, type PropertyValues } from 'lit';
import { Intake } from '../input/intake.js';
import { Autosave } from '../store/autosave.js';
import { Editor } from '../store/editor.js';

export const editor = new Editor();
export const intake = new Intake(editor);
export const autosave = new Autosave(editor);

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** A part of the page. It uses the page's style sheet, and follows all that the page holds. */
export class Panel extends LitElement {
  constructor() {
    super();
    for (const source of [editor, intake, autosave]) {
      source.addEventListener('change', () => this.requestUpdate());
    }
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** When the control that has the focus goes, the heading of its step takes it. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.contains(document.activeElement);
    super.update(changed);
    if (!hadFocus || this.contains(document.activeElement)) return;
    (this.closest('section') ?? document).querySelector('h2')?.focus({ preventScroll: true });
  }

  /** Moves the focus, after the next render, to the first of these that is there. */
  protected async focusOn(...selectors: string[]): Promise<void> {
    await this.updateComplete;
    selectors
      .map((selector) => this.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Speaks through the `[role=status]` element in the host's template. Screen readers do not all
 * notice a changed label, but they do notice this.
 */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveElement;
  #region?: Element | null;
  #pending?: HTMLElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Everything said before the next render is spoken together, in place of what was there. */
  say(text: string, lang?: string): void {
    const phrase = document.createElement('span');
    phrase.textContent = `${text}\n`;
    if (lang) phrase.lang = lang;
    this.clear();
    this.#pending!.append(phrase);
  }

  /** Removes what has already been spoken. */
  clear(): void {
    // A new element, so that the same words are spoken again. Only one block, because Orca
    // speaks several in any order, and drops some.
    this.#pending ??= document.createElement('div');
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (!this.#pending) return;
    this.#region ??= this.#host.renderRoot.querySelector('[role=status]');
    this.#region?.replaceChildren(this.#pending);
    this.#pending = undefined;
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { span } from './span.js';

/**
 * Speaks through the `[role=status]` element in the host's template. Screen readers do not all
 * notice a changed label, but they do notice this.
 */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveElement;
  #pending?: HTMLElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Everything said before the next render is spoken together, in place of what was there. */
  say(text: string, lang?: string): void {
    this.clear();
    this.#pending!.append(span(lang ? { lang } : {}, `${text}\n`));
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
    this.#host.renderRoot.querySelector('[role=status]')?.replaceChildren(this.#pending);
    this.#pending = undefined;
  }
}

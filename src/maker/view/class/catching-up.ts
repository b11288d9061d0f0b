import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { loadInbox } from '../../classroom/loading.js';
import type { Assignment } from '../../classroom/types.js';
import { readForeignCards } from '../../input/foreign-cards.js';
import { explainRelay } from '../../relay/loading.js';

/** Fetches the results of a screen's assignments when it opens, and when she comes back to it. */
export class CatchingUp implements ReactiveController {
  /** Why what is shown may be out of date. */
  failure?: string;

  readonly #host: ReactiveControllerHost;
  readonly #which: () => Assignment[];
  #stop = new AbortController();

  constructor(host: ReactiveControllerHost, which: () => Assignment[]) {
    this.#host = host;
    this.#which = which;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#fetch);
    addEventListener('online', this.#fetch);
    void this.#fetch();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#fetch);
    removeEventListener('online', this.#fetch);
    this.#stop.abort();
  }

  readonly #fetch = async (): Promise<void> => {
    if (document.hidden) return;
    this.#stop.abort();
    const { signal } = (this.#stop = new AbortController());
    this.failure = undefined;
    for (const { id } of this.#which().filter(({ link }) => link)) {
      try {
        await (await loadInbox()).collect(id, signal);
      } catch (error) {
        if (!signal.aborted) this.failure = explainRelay(error);
        break;
      }
    }
    this.#host.requestUpdate();
    for (const each of this.#which()) await readForeignCards(each);
  };
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { classroom } from '../../classroom/classroom.js';
import { loadInbox } from '../../classroom/loading.js';
import { readForeignCards } from '../../input/foreign-cards.js';
import { assignmentHolder } from '../../output/holders.js';
import { sharingOf } from '../../output/sharing.js';
import { explainRelay } from '../../relay/loading.js';
import { update } from '../../updates.js';
import { t } from '../../words/index.js';

/** Of the assignment that is on screen. */
export const contact = {
  isUpToDate: false,
  /** Why results do not come just now. */
  trouble: undefined as string | undefined,
};

/** Takes an assignment's results from the relay as they come, for as long as it is on screen. */
export class Following implements ReactiveController {
  readonly #which: () => string;
  #secret?: string;
  #stop = new AbortController();

  constructor(host: ReactiveControllerHost, which: () => string) {
    this.#which = which;
    host.addController(this);
  }

  hostUpdate(): void {
    const assignment = classroom.assignment(this.#which());
    const isLive = assignment && sharingOf(assignmentHolder(assignment)).isLive;
    this.#follow(isLive ? assignment.link!.secret : undefined);
    if (isLive) void readForeignCards(assignment);
  }

  hostDisconnected(): void {
    this.#follow();
  }

  #follow(secret?: string): void {
    if (secret === this.#secret) return;
    this.#secret = secret;
    this.#stop.abort();
    this.#stop = new AbortController();
    Object.assign(contact, { isUpToDate: false, trouble: undefined });
    if (secret) void this.#run(this.#which(), this.#stop.signal);
  }

  async #run(id: string, signal: AbortSignal): Promise<void> {
    function tell(trouble?: string): void {
      if (!signal.aborted) Object.assign(contact, { isUpToDate: !trouble, trouble });
      update();
    }
    try {
      const inbox = await loadInbox();
      const { race = 'waiting', erased } = classroom.assignment(id)!;
      // A room that is new, or was put back, has heard neither.
      if (race !== 'waiting' || erased.length) inbox.announce(id).catch(() => {});
      await inbox.follow(id, signal, (isUpToDate) =>
        tell(isUpToDate ? undefined : t('resultsAway')),
      );
    } catch (error) {
      tell(explainRelay(error));
    }
  }
}

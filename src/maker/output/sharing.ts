import { mediaOf, readOptions } from '../../player/index.js';
import { newSecret, newToken } from '../../relay/client/secret.js';
import { oncePer } from '../cache.js';
import { handoutOf } from '../deck.js';
import { hashOf } from '../hash.js';
import { intake } from '../input/intake.js';
import type { Holder } from './holders.js';
import { publish } from './published.js';
import type { Project, ShortLink } from '../project.js';
import { heldBlob } from '../store/media.js';
import { update } from '../updates.js';
import { refusal } from '../words/index.js';
import { relay } from '../relay/finding.js';
import { hostKey, keepHostKey } from '../relay/host-key.js';
import { explainRelay, failureOf, loadRoom } from '../relay/loading.js';
import type { Standing } from '../relay/room.js';

/** Changes with whatever a player could see of a game. */
const stateOf = oncePer((project: Project): string => {
  const { options, pairs } = handoutOf(project);
  return hashOf(JSON.stringify([readOptions(options), pairs]), 16);
});

export type Status =
  'none' | 'unfinished' | 'current' | 'outdated' | 'foreign' | 'stopped' | 'expired' | 'lost';

let running = 0;

export const isUploading = (): boolean => running > 0;

/** A game's short link: makes it, keeps it up with her edits, and stops it. */
export class Sharing {
  /** What is under way. */
  work?: { done: number; total: number; stop?: AbortController };
  /** Why the last thing that was tried did not work. */
  failure?: string;

  readonly #holder: Holder;
  /** What the relay said, for as long as the link is as it was then. */
  #heard?: [ShortLink, Standing];

  constructor(holder: Holder) {
    this.#holder = holder;
  }

  /** The relay knows best, since another tab or a restored backup may manage the same link. */
  get status(): Status {
    const { project } = this.#holder;
    const { link } = project;
    if (!link) return 'none';
    const heard = JSON.stringify(this.#heard?.[0]) === JSON.stringify(link) && this.#heard![1];
    if (heard && heard.kind === 'stopped') return 'stopped';
    if (!link.shows) return 'unfinished';
    if (heard && heard.kind !== 'live') return heard.kind;
    const { shows } = heard || link;
    if (shows === stateOf(project)) return 'current';
    return shows && shows !== link.shows ? 'foreign' : 'outdated';
  }

  /** Whether results come through it. */
  get collects(): boolean {
    return !!this.#holder.empty;
  }

  get isLive(): boolean {
    return ['current', 'outdated', 'foreign'].includes(this.status);
  }

  async check(): Promise<void> {
    const { link } = this.#holder.project;
    if (!link || this.work) return;
    const before = this.#heard;
    try {
      const standing = await (await loadRoom()).standingOf(link);
      if (this.work || this.#heard !== before) return;
      [this.#heard, this.failure] = [[link, standing], undefined];
      // Another tab or computer has uploaded just these cards.
      if (this.status === 'current' && 'shows' in standing && standing.shows !== link.shows)
        await this.#note({ ...link, shows: standing.shows }, standing);
    } catch (error) {
      this.failure = explainRelay(error);
    }
    update();
  }

  /** Uploads the game as it is now. Gives whether the link plays it. */
  share(isWhole = false): Promise<boolean> {
    const stop = new AbortController();
    return this.#run(stop, async () => {
      if (intake.isBusy) throw refusal('stillReading');
      await relay.find();
      const { limits } = relay;
      if (!limits) throw refusal('relayAway');
      const { upload } = await loadRoom();
      const link = await this.#storedLink();
      const { project } = this.#holder;
      const { handout } = await publish(project, stop.signal);
      const files = new Map<string, Blob>();
      for (const address of [...mediaOf(handout.pairs), handout.options['back-image']])
        if (address) files.set(address, await heldBlob(address));
      const types = new Map([...files].map(([address, { type }]) => [address, type]));
      const shows = stateOf(project);
      await upload(link, {
        listing: { handout, types, shows },
        files,
        limits,
        hostKey: hostKey(),
        isWhole,
        signal: stop.signal,
        onProgress: (done, total) => ((this.work = { done, total, stop }), update()),
      });
      // Another tab may have stopped it meanwhile.
      if (this.#holder.project.link?.secret !== link.secret) throw refusal('linkWasStopped');
      await this.#note({ ...link, shows }, { kind: 'live', shows });
    });
  }

  /** Gives whether the relay has removed it. */
  stop(): Promise<boolean> {
    return this.#run(undefined, async () => {
      const { link } = this.#holder.project;
      if (this.isLive) await this.#holder.empty?.();
      if (link) await (await loadRoom()).remove(link);
      await this.#note();
    });
  }

  /** Its token is on the disk before anything is uploaded, or she might never be able to stop it. */
  async #storedLink(): Promise<ShortLink> {
    const before = this.#holder.project.link;
    // Those who were shut out stay so.
    const isNew = !before || this.status === 'stopped';
    const link = isNew ? { secret: newSecret(), owner: newToken() } : before;
    if (!link.shows) await this.#note(link);
    return link;
  }

  async #note(link?: ShortLink, standing?: Standing): Promise<void> {
    this.#heard = link && standing && [link, standing];
    await this.#holder.keep(link);
  }

  async #run(stop: AbortController | undefined, task: () => Promise<void>): Promise<boolean> {
    if (this.work) return false;
    [this.work, this.failure] = [{ done: 0, total: 0, stop }, undefined];
    running++;
    update();
    try {
      await task();
      return true;
    } catch (error) {
      const [failure, { link }] = [failureOf(error), this.#holder.project];
      if (failure === 'stopped' && link) this.#heard = [link, { kind: 'stopped' }];
      else if (!stop?.signal.aborted) this.failure = explainRelay(error);
      if (failure === 'key') keepHostKey();
      // No room was opened, so there is nothing to finish or to stop.
      if (failure === 'key' && !link?.shows) await this.#note().catch(() => {});
      return false;
    } finally {
      this.work = undefined;
      running--;
      update();
    }
  }
}

export const sharingOf = oncePer((holder: Holder) => new Sharing(holder));

import { newId, type Project } from '../project.js';
import { update } from '../updates.js';
import { mediaIn, purge, readGame, readSummaries, writeGame } from './database.js';
import { Editor, stateOf, type GameState } from './editor.js';
import { keeping } from './keeping.js';
import { heldBlobs, holdMedia, unsavedMedia } from './media.js';
import { summaryOf, type Summary } from './summary.js';

/** A game is saved at a pause in the typing, and in any case this soon. */
const PAUSE = 300;
const LONGEST_WAIT = 3000;

/** Why work is not being kept. */
export type Obstacle = 'blocked' | 'full' | 'newer';

export function obstacleOf(error: unknown): Obstacle {
  const name = (error as Error | null)?.name;
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
}

/** A game that this tab has opened. */
interface Open {
  editor: Editor;
  /** As it was last read or written, or as it began if it has never been changed. */
  saved?: GameState;
  revision?: string;
}

const isDirty = ({ editor, saved }: Open): boolean => editor.state !== saved;

const mediaOf = ({ project, past, future }: GameState): Set<string> =>
  mediaIn([project], [...past, ...future]);

/** All games. It saves each change, follows other tabs, and goes on in memory if it must. */
export class Library {
  obstacle?: Obstacle;
  /** Called when two tabs have changed one game at once, and this tab's has become a copy. */
  onCopy?: (editor: Editor, formerId: string) => void;

  /** The pictures and sounds that are needed though no game has them. */
  keptMedia = async (): Promise<string[]> => [];

  readonly #open = new Set<Open>();
  readonly #otherTabs = new BroadcastChannel('memory-game-library');
  #summaries = new Map<string, Summary>();
  #queue = Promise.resolve();
  #timer?: number;
  #waitingSince?: number;
  #nextRefresh?: Promise<void>;

  /** The newest first, with those that are not saved yet. */
  get games(): Summary[] {
    const all = new Map(this.#summaries);
    for (const open of [...this.#open].filter(isDirty))
      all.set(open.editor.id, this.#summaryOf(open, ''));
    return [...all.values()].sort((one, other) => other.changed - one.changed);
  }

  get isSaved(): boolean {
    return ![...this.#open].some(isDirty);
  }

  isStored(id: string): boolean {
    return this.#summaries.has(id);
  }

  start(): Promise<void> {
    this.#otherTabs.onmessage = () => this.#refresh();
    // A phone may drop a hidden tab with no warning, and tells a frozen one nothing.
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.save() : this.#refresh(),
    );
    return this.#refresh();
  }

  /** A game that is stored only once it has been changed. */
  begin(project: Project): Editor {
    const state = stateOf(project);
    return this.#track(newId(), state, { saved: state });
  }

  add(project: Project, id = newId()): Editor {
    const editor = this.#track(id, stateOf(project), {});
    this.#changed();
    return editor;
  }

  /**
   * Stores a whole game at once, and then holds nothing of it. One that cannot be stored stays in
   * memory, like any unsaved work. The caller redraws the screen, after the last of many.
   */
  async put(project: Project, media: Map<string, Blob>): Promise<Summary> {
    // An earlier edit is dated as it is saved, and must not seem the newer.
    if (!this.isSaved) await this.settle();
    const state = stateOf(project);
    const summary = summaryOf(newId(), newId(), state);
    try {
      await writeGame(summary, state, undefined, () => media);
      this.#wrote(summary);
      if (this.isSaved) this.obstacle = undefined;
    } catch (error) {
      holdMedia(media);
      this.#track(summary.id, state, {});
      this.obstacle = obstacleOf(error);
    }
    return summary;
  }

  /** A game as it is now, without opening it. It has a revision if it is stored as it is. */
  async read(id: string): Promise<{ project: Project; revision?: string } | undefined> {
    const open = this.#entry(id);
    if (open)
      return { project: open.editor.project, revision: isDirty(open) ? undefined : open.revision };
    const stored = await readGame(id).catch(() => undefined);
    return stored && { project: stored.state.project, revision: stored.revision };
  }

  /** A game that this tab has open. */
  find(id: string): Editor | undefined {
    return this.#entry(id)?.editor;
  }

  async open(id: string): Promise<Editor | undefined> {
    await this.#inTurn(async () => {
      const stored = this.find(id) ? undefined : await readGame(id);
      if (stored) this.#track(id, stored.state, { saved: stored.state, revision: stored.revision });
    });
    return this.find(id);
  }

  save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#waitingSince = undefined;
    return this.#inTurn(async () => {
      const dirty = [...this.#open].filter(isDirty);
      let obstacle: Obstacle | undefined;
      // One game that does not fit must not keep the others from being saved.
      for (const open of dirty)
        await this.#write(open).catch((error) => (obstacle = obstacleOf(error)));
      if (dirty.length) this.obstacle = obstacle;
    });
  }

  /** Waits until the changes so far are stored, or a warning says that they are not. */
  async settle(): Promise<void> {
    if (!this.obstacle) await this.save();
  }

  /** Also frees the room of pictures and sounds that no game uses any more. */
  retry(): Promise<void> {
    return this.purge([]);
  }

  /** Removes deleted games for good, and uses the room for whatever is waiting for some. */
  async purge(ids: string[]): Promise<void> {
    await this.#inTurn(async () => {
      const going = ids.map((id) => this.#entry(id)).filter((open) => open?.editor.state.isDeleted);
      for (const open of going) this.#open.delete(open!);
      const inUse = [...this.#open]
        .filter(isDirty)
        .flatMap(({ editor }) => [...mediaOf(editor.state)]);
      await purge(ids, new Set([...inUse, ...(await this.keptMedia())]), ({ revision }) =>
        going.some((open) => open!.revision === revision),
      );
      this.obstacle = undefined;
      this.#otherTabs.postMessage('');
    });
    await this.#refresh();
    await this.save();
  }

  /** For a change that was made in the database itself. */
  reread(): Promise<void> {
    this.#otherTabs.postMessage('');
    return this.#refresh();
  }

  #entry(id: string): Open | undefined {
    return [...this.#open].find(({ editor }) => editor.id === id);
  }

  #track(id: string, state: GameState, rest: Omit<Open, 'editor'>): Editor {
    const open: Open = {
      ...rest,
      editor: new Editor(id, state, () => {
        // A job may still add to a game that another tab has removed for good.
        this.#open.add(open);
        this.#changed();
      }),
    };
    this.#open.add(open);
    return open.editor;
  }

  #changed(): void {
    const now = performance.now();
    const left = (this.#waitingSince ??= now) + LONGEST_WAIT - now;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), Math.min(PAUSE, left));
    update();
  }

  /** Reads and writes take turns, so that none meets another half done. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue
      .then(work)
      .catch((error) => void (this.obstacle = obstacleOf(error)))
      .then(update));
  }

  /** A game's date is that of its last edit. Filing it, or sharing it, is none. */
  #summaryOf({ editor: { id, state }, saved }: Open, revision: string): Summary {
    const summary = summaryOf(id, revision, state);
    const before = saved?.past === state.past ? this.#summaries.get(id) : undefined;
    return { ...summary, changed: (before ?? summary).changed };
  }

  async #write(open: Open): Promise<void> {
    const { editor } = open;
    const { id, state } = editor;
    const summary = this.#summaryOf(open, newId());
    const unsaved = unsavedMedia.size
      ? [...mediaOf(state)].filter((address) => unsavedMedia.has(address))
      : [];
    // Another tab may have removed this game for good, and its media with it.
    const mediaToWrite = (isNew: boolean): Map<string, Blob> =>
      heldBlobs(isNew ? mediaOf(state) : new Set(unsaved));
    if (!(await writeGame(summary, state, open.revision, mediaToWrite))) {
      editor.id = newId();
      open.revision = undefined;
      this.onCopy?.(editor, id);
      await this.#write(open);
      return void this.#refresh();
    }
    for (const address of unsaved) unsavedMedia.delete(address);
    Object.assign(open, { saved: state, revision: summary.revision });
    this.#wrote(summary);
  }

  #wrote(summary: Summary): void {
    this.#summaries.set(summary.id, summary);
    this.#otherTabs.postMessage('');
    keeping.ask();
  }

  /** Takes what other tabs have stored, except into a game that has changes of its own. */
  #refresh(): Promise<void> {
    // A tab that restores a backup writes faster than this one can follow.
    return (this.#nextRefresh ??= this.#inTurn(async () => {
      this.#nextRefresh = undefined;
      this.#summaries = new Map((await readSummaries()).map((summary) => [summary.id, summary]));
      for (const open of this.#open) {
        const { editor } = open;
        if (isDirty(open) || this.#summaries.get(editor.id)?.revision === open.revision) continue;
        const stored = await readGame(editor.id);
        if (isDirty(open)) continue;
        if (!stored) this.#open.delete(open);
        else {
          editor.adopt(stored.state);
          Object.assign(open, { saved: stored.state, revision: stored.revision });
        }
      }
    }));
  }
}

export const library = new Library();

import { handoutOf, projectIn } from '../deck.js';
import { giftOf, withoutHidden } from '../private.js';
import { heldMedia, toProject, type Project, type ShortLink } from '../project.js';
import { isStopped } from '../relay/stopped.js';
import { library } from '../store/library.js';
import { holdMedia } from '../store/media.js';
import { toWholeRecord } from '../store/record.js';
import { t, titleOf } from '../words/index.js';
import { mended, type Taken } from './taking.js';

/** A game of the library. It has a revision if it is stored as it is. */
interface Had {
  id: string;
  revision?: string;
  /** What was found is only what she has handed out of it, and so no backup of it. */
  isPart?: boolean;
}

function asCopy(game: Project): Project {
  const heading = t('copyOf', { title: titleOf(game.options) });
  return { ...game, options: { ...game.options, heading } };
}

/** An older backup has no ids, and its codes may have moved to an assignment since. */
const likeness = (game: Project): string =>
  JSON.stringify({ ...toWholeRecord({ ...game, group: undefined }), ids: [], codes: [] });

const unlinked = (game: Project): string => likeness({ ...game, link: undefined });

const isHeld = (link: ShortLink): boolean =>
  library.games.some(({ secret, isDeleted }) => !isDeleted && secret === link.secret);

/** What the library has, for a backup, a download or a link to be compared with. */
export class Stock {
  readonly #byRecord = new Map<string, Had>();
  readonly #byUnlinked = new Map<string, Had>();
  readonly #idsByMark = new Map<string, Set<string>>();

  /** Only a game with the same mark can be the same. */
  async read(arriving: Project[]): Promise<void> {
    await library.settle();
    const marks = new Set(arriving.map(({ mark }) => mark));
    for (const { id, mark, isDeleted } of library.games)
      if (!isDeleted && (!mark || marks.has(mark))) await this.#note(id);
  }

  find(game: Project): Had | undefined {
    const records = this.#byRecord;
    const forms = [game, asCopy(game), { ...asCopy(game), link: undefined }];
    return forms.map((form) => records.get(likeness(form))).find(Boolean);
  }

  /** Finds the game that differs only in its link, and leaves it the link that works. Two that work need two games. */
  async relink(game: Project): Promise<Had | undefined> {
    const had = [game, asCopy(game)]
      .map((form) => this.#byUnlinked.get(unlinked(form)))
      .find(Boolean);
    const editor = had && (await library.open(had.id));
    if (!editor) return undefined;
    const [own, { link }] = [editor.project.link, game];
    if (!link || isHeld(link) || (await isStopped(link))) return { ...had, isPart: true };
    if (own && !(await isStopped(own))) return undefined;
    editor.note({ link });
    await library.save();
    return { id: had.id, revision: await this.#note(had.id) };
  }

  /** A game of which the library has another version is called a copy, and leaves that one its link. */
  toldApart(game: Project): Project {
    if (!this.#idsByMark.has(game.mark)) return game;
    return { ...asCopy(game), link: game.link && isHeld(game.link) ? undefined : game.link };
  }

  /** Gives the library's versions of a game the files that they lack. Counts those that it stored. */
  async mend(taken: Taken): Promise<number> {
    const gain = (game: Project): [string, Blob][] => {
      const [before, after] = [game, mended(game, taken)].map((each) => new Set(heldMedia(each)));
      return [...taken.media].filter(([address]) => after!.has(address) && !before!.has(address));
    };
    let count = 0;
    for (const id of this.#idsByMark.get(taken.project.mark) ?? []) {
      const game = await library.read(id);
      const editor = game && gain(game.project).length && (await library.open(id));
      if (!editor) continue;
      const files = gain(editor.project);
      holdMedia(files);
      editor.change(mended(editor.project, taken));
      await library.save();
      if (await this.#note(editor.id)) count += files.length;
    }
    return count;
  }

  async #note(id: string): Promise<Had['revision']> {
    const game = await library.read(id);
    if (!game) return undefined;
    const { project, revision } = game;
    const { mark, rows, options } = withoutHidden(project);
    const download = toProject({ mark, rows, options });
    for (const part of [download, giftOf(project), projectIn(handoutOf(project))].map(likeness))
      if (!this.#byRecord.has(part)) this.#byRecord.set(part, { id, revision, isPart: true });
    this.#byRecord.set(likeness(project), { id, revision });
    this.#byUnlinked.set(unlinked(project), { id, revision });
    // It may come back from a computer on which it was called a copy.
    const copy = unlinked(asCopy(project));
    if (!this.#byUnlinked.has(copy)) this.#byUnlinked.set(copy, { id, revision, isPart: true });
    this.#idsByMark.set(
      project.mark,
      (this.#idsByMark.get(project.mark) ?? new Set<string>()).add(id),
    );
    return revision;
  }
}

import { handoutOf, projectIn } from '../deck.js';
import { giftOf, withoutHidden } from '../private.js';
import { heldMedia, toProject, type Project } from '../project.js';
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

/** What the library has, for a backup, a download or a link to be compared with. */
export class Stock {
  readonly #byRecord = new Map<string, Had>();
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

  /** A game of which the library has another version is called a copy, and leaves that one its link. */
  toldApart(game: Project): Project {
    if (!this.#idsByMark.has(game.mark)) return game;
    const isHeld = library.games.some(
      ({ secret, isDeleted }) => !isDeleted && secret === game.link?.secret,
    );
    return { ...asCopy(game), link: isHeld ? undefined : game.link };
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
    this.#idsByMark.set(
      project.mark,
      (this.#idsByMark.get(project.mark) ?? new Set<string>()).add(id),
    );
    return revision;
  }
}

import { MAX_PAIRS } from '../../memory/authoring.js';
import { isDeckName } from '../../readers/index.js';
import type { Problem } from '../../shared/problem.js';
import { readyForSound, withFile } from '../card.js';
import { ratioValue, settle } from '../deck.js';
import { news } from '../news.js';
import {
  heldMedia,
  inLanguagesOf,
  isBlank,
  isMissing,
  listMedia,
  mapMedia,
  MISSING,
  SIDES,
  toRow,
  withFiles,
  type Card,
  type Medium,
  type Project,
  type Row,
  type Side,
} from '../project.js';
import { loadPart } from '../parts.js';
import { fetchBlob } from '../request.js';
import type { Editor } from '../store/editor.js';
import { heldBlob, holdMedia } from '../store/media.js';
import { explain, refusal, t, titleOf } from '../words/index.js';
import { describe, fileName, isAnkiName, mediumOf, type Source } from './files.js';
import { checkRoom, Importer } from './importer.js';
import type { Work } from './intake.js';
import { List } from './list.js';
import { merge, optionsWith } from './merge.js';
import { finder, isRemote } from './missing.js';
import { cutPicture } from './picture.js';
import { takeMedia, type FoundGame } from './taking.js';

function described(path: string): Card {
  const alt = describe(path);
  return { alt, autoAlt: alt ? true : undefined };
}

/** One drop, paste or choice of files for one game. It is undone as one. */
export class Job {
  added = 0;
  /** Pairs that the game has, or has had. */
  repeated = 0;
  /** Those of them that it no longer has. */
  withheld = 0;
  placed = 0;

  readonly #editor: Editor;
  readonly #work: Work;
  readonly #importer: Importer;

  constructor(editor: Editor, work: Work) {
    this.#editor = editor;
    this.#work = work;
    this.#importer = new Importer(editor, work);
  }

  get summary(): string {
    const counts = { added: this.added, repeated: this.repeated, placed: this.placed };
    return (['added', 'repeated', 'placed'] as const)
      .flatMap((key) => (counts[key] ? t(key, { count: counts[key] }) : []))
      .join(' ');
  }

  get #project(): Project {
    return this.#editor.project;
  }

  /** Lists first, then the pictures and sounds that those may name. */
  async addFiles(sources: Source[]): Promise<void> {
    const shape = settle(this.#project).ratio;
    const media = sources.filter(mediumOf);
    const find = finder(media);
    await this.#work.each(
      sources.filter((source) => !mediumOf(source)),
      async (source) => {
        // A folder of photos holds all sorts.
        if (sources.length > 1 && !isDeckName(source.path) && !isAnkiName(source.path))
          throw refusal('fileOther');
        // A text that merely lies among photos may be private.
        const isStray = (rows: Row[]): boolean =>
          sources.length > 1 && ![...listMedia({ rows }).keys()].some(find);
        await this.#addDeck(source, isStray);
        this.#name(source.path);
      },
    );

    const wanted = new Map<Source | undefined, string[]>();
    for (const address of this.#missing().keys()) {
      const source = find(address.slice(MISSING.length));
      wanted.set(source, [...(wanted.get(source) ?? []), address]);
    }
    const held = new Set(heldMedia({ rows: this.#project.rows }));
    await this.#work.each(media, async (source) => {
      const card = await this.#importer.read(source, mediumOf(source)!);
      if (wanted.has(source)) return this.#fill(wanted.get(source)!, card);
      if (held.has(card.image ?? card.audio!)) return void this.repeated++;
      held.add(card.image ?? card.audio!);
      // A sound's name would give the answer away.
      this.#append([toRow({ a: { ...card, ...(card.image && described(source.path)) } })]);
      this.#name(source.path.split('/').slice(0, -1).at(0));
    });
    if (settle(this.#project).ratio !== shape) await this.#recut();
  }

  /** Gives the tiles a shape, or with '' leaves it to the photos. */
  async setShape(ratio: string): Promise<void> {
    this.#editor.changeOptions({ ratio }, this);
    await this.#recut();
  }

  /**
   * Gives the list, unless the author left it out.
   * @param again Also adds the rows that a list has brought before, and the game no longer has.
   */
  async addList(
    source: Source,
    { isStray, again }: { isStray?(rows: Row[]): boolean; again?: boolean } = {},
  ): Promise<List | undefined> {
    const list = new List(source, this.#project.options.triples ? 3 : 2);
    await list.read();
    try {
      const countNew = (): number => {
        const read = { rows: list.pairs.map(toRow), options: {} };
        return merge(this.#project, mapMedia(read, (name) => MISSING + name).rows, again).fresh
          .length;
      };
      const needsLook = !list.isPlain || (list.survey && isStray?.(list.pairs.map(toRow)));
      if (needsLook && !(await this.#work.review(list, countNew))) return undefined;
      // The review shows what became of each row, so only these are left to tell.
      const isUntold = ({ code }: Problem): boolean =>
        list.survey ? code.startsWith('media') : code !== 'encodingGuessed';
      for (const warning of list.file.warnings.filter(isUntold))
        news.notice(source.path, explain(warning));
      await this.#take(list, again);
      return this.#work.signal.aborted ? undefined : list;
    } finally {
      list.release();
    }
  }

  /** Adds the pairs of a game that came in a link or a download. */
  async addGame(game: FoundGame): Promise<void> {
    const { project, media, lost } = await takeMedia(game);
    if (lost) news.notice(titleOf(project.options), t('mediaDamaged', { number: lost }));
    holdMedia(media);
    const rows = project.rows.filter((row) => !isBlank(row));
    const { fresh } = merge(this.#project, rows, true);
    await checkRoom({ ...this.#project, rows: [...this.#project.rows, ...fresh] });
    this.repeated += rows.length - fresh.length;
    if (fresh.length) this.#append(fresh);
    if (fresh.length && project.options.triples && !this.#project.options.triples)
      news.notice(titleOf(project.options), t('thirdsLeftOut'));
  }

  /** Puts a file on a card. Throws why it cannot. */
  async attach(id: string, side: Side, source: Source, medium = mediumOf(source)!): Promise<void> {
    const file = await this.#importer.read(source, medium);
    const named = { ...file, ...(file.image && described(source.path)) };
    this.#put(id, side, medium, (card) => withFile(card, named));
  }

  /** The description stays, since it may be what was just read out. Throws why it cannot. */
  async addVoice(id: string, side: Side, blob: Blob): Promise<void> {
    const file = await this.#importer.read({ path: '', blob }, 'audio');
    this.#put(id, side, 'audio', (card) => ({ ...card, ...file }));
  }

  /** Throws why it cannot. */
  async setBack(source: Source): Promise<void> {
    this.#editor.changeOptions({
      'back-image': (await this.#importer.read(source, 'image')).image,
    });
  }

  /** Copies in the files that a list names by web address. */
  async fetchRemote(): Promise<void> {
    const wanted = [...this.#missing()]
      .map(([address, medium]) => ({ path: address.slice(MISSING.length), medium }))
      .filter(({ path }) => isRemote(path));
    await this.#work.each(wanted, async ({ path, medium }) => {
      const blob = await fetchBlob(path, this.#work.signal);
      if (blob) this.#fill([MISSING + path], await this.#importer.read({ path, blob }, medium));
      else if (!this.#work.signal.aborted) throw refusal('remoteRefused');
    });
  }

  /** An Anki package may be too large to be read as a whole, so its name is tried first. */
  async #addDeck(source: Source, isStray: (rows: Row[]) => boolean): Promise<void> {
    try {
      if (!isAnkiName(source.path)) return void (await this.addList(source, { isStray }));
    } catch (error) {
      if ((error as Problem).code !== 'fileAnkiPackage') throw error;
    }
    const { listsIn } = await loadPart('anki', import('./anki/index.js'));
    const lists = await listsIn(source, this.#work.signal);
    await this.#work.each(lists, async (list) => void (await this.addList(list)));
  }

  /** A crop is cut for one shape of tile. */
  async #recut(): Promise<void> {
    const shape = ratioValue(settle(this.#project).ratio || '1');
    const cropped = this.#project.rows.flatMap((row, at) =>
      SIDES.filter((side) => row[side].whole && row[side].crop).map((side) => ({
        row,
        side,
        path: `${at + 1}`,
      })),
    );
    await this.#work.each(cropped, async ({ row, side }) => {
      const { whole, crop } = row[side];
      const image = await cutPicture(await heldBlob(whole!), crop!, shape);
      // It may have been moved or removed meanwhile.
      if (this.#editor.cardOf(row.id, side)?.crop === crop)
        this.#editor.changeCard(row.id, side, { image }, this);
    });
  }

  async #take(list: List, again?: boolean): Promise<void> {
    const read = { rows: list.pairs.map(toRow), options: { 'back-image': list.file.back } };
    const { rows, options } = await this.#importer.take(read, list.source);
    if (this.#work.signal.aborted) return;
    const { fresh, withheld, seen } = merge(this.#project, rows, again);
    this.withheld += withheld;
    this.repeated += rows.length - fresh.length;
    if (fresh.length)
      this.#append(fresh, {
        seen,
        options: optionsWith(this.#project, list, options['back-image']),
      });
  }

  #put(id: string, side: Side, medium: Medium, change: (card: Card) => Card): void {
    this.#editor.changeRow(id, (before) => {
      const row = medium === 'audio' ? readyForSound(before, side, this.#project.options) : before;
      return { ...row, [side]: change(row[side]) };
    });
  }

  #missing(): Map<string, Medium> {
    return new Map([...listMedia(this.#project)].filter(([address]) => isMissing(address)));
  }

  #fill(waiting: string[], card: Card): void {
    const cards = new Map(waiting.map((address) => [address, card]));
    this.placed++;
    this.#editor.change(
      withFiles(this.#project, cards, (address) => address),
      this,
    );
  }

  #append(added: Row[], more: Partial<Project> = {}): void {
    const rows = [...this.#project.rows];
    // She may have added a row only to paste into it. With its id, the focus stays there.
    while (rows.length && isBlank(rows.at(-1)!))
      added = [{ ...added[0]!, id: rows.pop()!.id }, ...added.slice(1)];
    if (rows.length + added.length > MAX_PAIRS) throw refusal('tooManyPairs', { max: MAX_PAIRS });
    this.added += added.length;
    this.#editor.change(
      { rows: [...rows, ...inLanguagesOf(this.#project.rows, added)], ...more },
      this,
    );
  }

  /** A game that has nothing but this job's pairs, and no title, is called after its file or folder. */
  #name(path = ''): void {
    const { rows, options } = this.#project;
    const heading = fileName(path)
      .replace(/\.\w+$/, '')
      .replaceAll('_', ' ')
      .trim();
    if (heading && !options.heading && this.added && rows.length === this.added)
      this.#editor.changeOptions({ heading }, this);
  }
}

import { MAX_PAIRS } from '../../memory/authoring.js';
import { LABELS, type Options } from '../../player/index.js';
import { pairKey, pairOf } from '../deck.js';
import { hashOf } from '../hash.js';
import { news } from '../news.js';
import { heldMedia, inLanguagesOf, isMissing, listMedia, MISSING, withFiles } from '../project.js';
import {
  toRow,
  type Card,
  type Medium,
  type Project,
  type Row,
  type Side,
  type WithMedia,
} from '../project.js';
import { fetchBlob } from '../request.js';
import type { Editor } from '../store/editor.js';
import { blobOf } from '../store/media.js';
import { explain, refusal, t } from '../words/index.js';
import { describe, fileName, mediumOf, type Source } from './files.js';
import type { Work } from './intake.js';
import { isList, isLocal, List, sizeFor } from './list.js';
import { finder, isRemote } from './missing.js';
import { readPicture } from './picture.js';
import { readSound } from './sound.js';

/** Any download then stays under the size that can be opened again. */
const MAX_MEDIA_BYTES = 45e6;

const ALL_SIDES: Options = { triples: 'true' };

/** What a row shows, with the names of its files, whichever way round. */
const keyOf = (row: Row): string => {
  const pair = pairOf(row, ALL_SIDES);
  return pair ? pairKey(pair) : '';
};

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
  /** The size of each of the game's files, once one is to be added. */
  #sizes?: Map<string, number>;

  constructor(editor: Editor, work: Work) {
    this.#editor = editor;
    this.#work = work;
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
    const media = sources.filter(mediumOf);
    const find = finder(media);
    await this.#work.each(
      sources.filter((source) => !mediumOf(source)),
      async (source) => {
        if (sources.length > 1 && !isList(source)) throw refusal('fileOther');
        // A text that merely lies among photos may be private.
        const isStray = (rows: Row[]): boolean =>
          sources.length > 1 && ![...listMedia({ rows }).keys()].some(find);
        const list = await this.addList(source, { isStray });
        if (list) this.#name(source.path);
      },
    );

    const wanted = new Map<Source | undefined, string[]>();
    for (const address of this.#missing().keys()) {
      const source = find(address.slice(MISSING.length));
      wanted.set(source, [...(wanted.get(source) ?? []), address]);
    }
    const held = new Set(this.#project.rows.map(({ a }) => a.whole ?? a.image ?? a.audio));
    await this.#work.each(media, async (source) => {
      const card = await this.#read(source, mediumOf(source)!);
      if (wanted.has(source)) return this.#fill(wanted.get(source)!, card);
      if (held.has(card.image ?? card.audio)) return void this.repeated++;
      held.add(card.image ?? card.audio);
      // A sound's name would give the answer away.
      this.#append([toRow({ a: { ...card, alt: card.image && describe(source.path) } })]);
      this.#name(source.path.split('/').slice(0, -1).at(0));
    });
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
      const needsLook = !list.isPlain || (list.survey && isStray?.(list.pairs.map(toRow)));
      if (needsLook && !(await this.#work.review(list))) return undefined;
      // The review shows what became of each row, so only these are left to tell.
      for (const warning of list.file.warnings)
        if (!list.survey || warning.code.startsWith('media'))
          news.notice(source.path, explain(warning));
      await this.#take(list, again);
      return list;
    } finally {
      list.release();
    }
  }

  /** Puts a file on a card. Throws why it cannot. */
  async attach(id: string, side: Side, source: Source, medium = mediumOf(source)!): Promise<void> {
    const file = await this.#read(source, medium);
    const card = this.#project.rows.find((row) => row.id === id)?.[side];
    const alt = card?.ownAlt ? card.alt : describe(source.path);
    const picture = file.image ? { alt, whole: undefined, crop: undefined } : {};
    this.#editor.changeCard(id, side, { ...file, ...picture });
    this.placed++;
  }

  /** Throws why it cannot. */
  async setBack(source: Source): Promise<void> {
    this.#editor.changeOptions({ 'back-image': (await this.#read(source, 'image')).image });
    this.placed++;
  }

  /** Copies in the files that a list names by web address. */
  async fetchRemote(): Promise<void> {
    const wanted = [...this.#missing()]
      .map(([address, medium]) => ({ path: address.slice(MISSING.length), medium }))
      .filter(({ path }) => isRemote(path));
    await this.#work.each(wanted, async ({ path, medium }) => {
      const blob = await fetchBlob(path, this.#work.signal);
      if (blob) this.#fill([MISSING + path], await this.#read({ path, blob }, medium));
      else if (!this.#work.signal.aborted) throw refusal('remoteRefused');
    });
  }

  async #take(list: List, again?: boolean): Promise<void> {
    const { back, pairsPerDeal, wholePictures } = list.file;
    const read = { rows: list.pairs.map(toRow), options: { 'back-image': back } };
    const { rows, options: taken } = await this.#takeMedia(read, list.source.path);
    if (this.#work.signal.aborted) return;

    // An author who has mended a list adds all of it again, and may have mended rows here too.
    const project = this.#project;
    const [held, seen] = [new Set(project.rows.map(keyOf)), new Set(project.seen)];
    const marks = new Map(rows.map((row) => [row, hashOf(keyOf(row), 10)]));
    const lacking = rows.filter((row) => !held.has(keyOf(row)));
    const fresh = lacking.filter((row) => again || !seen.has(marks.get(row)!));
    this.withheld += lacking.length - fresh.length;
    this.repeated += rows.length - fresh.length;
    if (!fresh.length) return;

    const own: Options = {
      ...Object.fromEntries(LABELS.map((name, at) => [name, list.labels[at]])),
      ...taken,
      size: pairsPerDeal && pairsPerDeal < rows.length ? sizeFor(pairsPerDeal) : '',
      fit: wholePictures ? 'contain' : '',
      triples: list.pairs.some(({ c }) => c) ? 'true' : '',
    };
    const given = Object.entries(own).filter(([, value]) => value);
    this.#append(fresh, {
      seen: [...new Set([...seen, ...marks.values()])],
      // A later list leaves the game's ways as they are.
      ...(!project.rows.length && {
        options: { ...project.options, ...Object.fromEntries(given) },
      }),
    });
  }

  /** Keeps what came inside a file. Whatever is only named waits, and is not fetched. */
  async #takeMedia<Game extends WithMedia>(game: Game, file: string): Promise<Game> {
    const inside = [...listMedia(game)]
      .filter(([address]) => isLocal(address))
      .map(([address, medium], at) => ({ address, medium, path: `${fileName(file)} (${at + 1})` }));
    const cards = new Map<string, Card>();
    await this.#work.each(inside, async ({ address, medium, path }) => {
      cards.set(
        address,
        await this.#read({ path, blob: await (await fetch(address)).blob() }, medium),
      );
    });
    const names = new Map(inside.map(({ address, path }) => [address, path]));
    return withFiles(game, cards, (address) => MISSING + (names.get(address) ?? address));
  }

  async #read({ path, blob }: Source, medium: Medium): Promise<Card> {
    const card = await (medium === 'image' ? readPicture : readSound)(blob, path);
    const sizeOf = async (address: string): Promise<[string, number]> => [
      address,
      (await blobOf(address))?.size ?? 0,
    ];
    this.#sizes ??= new Map(await Promise.all(heldMedia(this.#project).map(sizeOf)));
    const sizes = new Map([...this.#sizes, await sizeOf(card.image ?? card.audio!)]);
    if ([...sizes.values()].reduce((sum, size) => sum + size) > MAX_MEDIA_BYTES)
      throw refusal('noRoom');
    this.#sizes = sizes;
    return card;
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
    const { rows } = this.#project;
    if (rows.length + added.length > MAX_PAIRS) throw refusal('tooManyPairs', { max: MAX_PAIRS });
    this.added += added.length;
    this.#editor.change({ rows: [...rows, ...inLanguagesOf(rows, added)], ...more }, this);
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

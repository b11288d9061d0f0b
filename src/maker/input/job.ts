import { MAX_PAIRS } from '../../memory/authoring.js';
import { addresses, listMedia, mapMedia, MISSING, isMissing, toRow } from '../project.js';
import type { Project, Medium, Row, Side } from '../project.js';
import type { Editor } from '../store/editor.js';
import { count, explain, withoutAttributes } from '../words.js';
import { describe, fileName, mediumOf, tidy, type Source } from './files.js';
import { isList, isLocal, readList, sizeFor } from './list.js';
import { finder, isRemote } from './missing.js';
import { readPicture } from './picture.js';
import { reopen } from './reopen.js';
import { readSound } from './sound.js';

/** In characters of base 64. Any download then stays under the size that can be opened again. */
const MAX_MEDIA = 60e6;
const FETCH_TIME = 30_000;

/** What stands beside the page in an unzipped download. */
const OWN_FILES =
  /(^|\/)(\d+\.\w+|deck\.json|imsmanifest\.xml|(LICENSES|README)\.txt|style\.css|[\w.-]+\.js)$/;

const keyOf = ({ a, b, note }: Row): string =>
  JSON.stringify([note, ...[a, b].map(({ text, image, audio }) => [text, image, audio])]);

/** How a job tells of its work. */
export interface Reporter {
  notice(name: string, text: string): void;
  progress(name: string, done: number, total: number): void;
  signal: AbortSignal;
}

/** One drop, paste or choice of files. It is undone as one. */
export class Job {
  readonly #editor: Editor;
  readonly #reporter: Reporter;
  #opened = '';
  #added = 0;
  #repeated = 0;
  #found = 0;

  constructor(editor: Editor, reporter: Reporter) {
    this.#editor = editor;
    this.#reporter = reporter;
  }

  get summary(): string {
    const parts = [
      this.#opened && `Opened ${this.#opened}.`,
      this.#added && `Added ${count(this.#added, 'pair')}.`,
      this.#repeated && `You already had ${count(this.#repeated, 'pair')} of this list.`,
      this.#found && `Put ${count(this.#found, 'file')} in place.`,
    ];
    return parts.filter(Boolean).join(' ') || 'Nothing was added.';
  }

  /** Games first, then lists, then the pictures and sounds that those may name. */
  async addFiles(given: Source[]): Promise<void> {
    const sources = await this.#openGame(tidy(given));
    await this.#each(
      sources.filter((source) => !mediumOf(source)),
      async (source) => {
        if (sources.length === 1 || isList(source)) return this.addList(source);
        throw new Error('This is not a picture, a sound or a list, so it was left out.');
      },
    );

    const media = sources.filter(mediumOf);
    const find = finder(media);
    const wanted = new Map<Source | undefined, string[]>();
    for (const address of this.#missing().keys()) {
      const source = find(address.slice(MISSING.length));
      wanted.set(source, [...(wanted.get(source) ?? []), address]);
    }
    await this.#each(media, async (source) => {
      const medium = mediumOf(source)!;
      const data = await this.#read(source, medium);
      if (wanted.has(source)) return this.#fill(wanted.get(source)!, data);
      // A sound's name would give the answer away.
      const alt = medium === 'image' ? describe(source.path) : undefined;
      this.#append([toRow({ a: { [medium]: data, alt } })]);
    });
  }

  async addList(source: Source): Promise<void> {
    const { pairs, warnings, back, pairsPerDeal, release } = await readList(source);
    try {
      // That a list made twins is plain to see here.
      for (const warning of warnings.filter(({ code }) => code !== 'oneColumn'))
        this.#reporter.notice(source.path, withoutAttributes(explain(warning)));
      if (back)
        this.#reporter.notice(
          source.path,
          'Its picture for the backs was left out. Choose a colour for them under “Options and colours”.',
        );
      const rows = await this.#takeMedia(pairs.map(toRow), source.path);
      if (this.#reporter.signal.aborted) return;
      const isFirst = !this.#editor.game.rows.length;
      // An author who has put a skipped row right adds the whole list again.
      const held = new Set(this.#editor.game.rows.map(keyOf));
      const fresh = rows.filter((row) => !held.has(keyOf(row)));
      if (fresh.length) this.#append(fresh);
      this.#repeated += rows.length - fresh.length;
      if (isFirst && pairsPerDeal && pairsPerDeal < rows.length) {
        this.#change({ options: { ...this.#editor.game.options, size: sizeFor(pairsPerDeal) } });
      }
    } finally {
      release?.();
    }
  }

  /** Puts a file on one side of a row. */
  async attach(id: number, side: Side, medium: Medium, source: Source): Promise<void> {
    await this.#each([source], async () => {
      const data = await this.#read(source, medium);
      this.#editor.changeRow(id, (row) => ({ [side]: { ...row[side], [medium]: data } }));
      this.#found++;
    });
  }

  /** Copies in the files that a list names by web address. */
  async fetchRemote(): Promise<void> {
    const wanted = [...this.#missing()]
      .map(([address, medium]) => ({ path: address.slice(MISSING.length), medium }))
      .filter(({ path }) => isRemote(path));
    await this.#each(wanted, async ({ path, medium }) => {
      const signal = AbortSignal.timeout(FETCH_TIME);
      const blob = await fetch(path, { credentials: 'omit', referrerPolicy: 'no-referrer', signal })
        .then((response) => (response.ok ? response.blob() : Promise.reject()))
        .catch(() => {
          throw new Error(
            'That site did not hand the file over. Save it yourself, and add it here under the same name.',
          );
        });
      this.#fill([MISSING + path], await this.#read({ path, blob }, medium));
    });
  }

  /** One at a time, so that only one photo is ever in memory. A failure is named, and the rest go on. */
  async #each<Item extends { path: string }>(
    items: Item[],
    work: (item: Item) => Promise<void>,
  ): Promise<void> {
    for (const [index, item] of items.entries()) {
      if (this.#reporter.signal.aborted) return;
      this.#reporter.progress(fileName(item.path), index, items.length);
      await work(item).catch((error) => this.#reporter.notice(item.path, explain(error)));
    }
  }

  /** Opens a download of the maker's if there is one, and gives the files that are left to read. */
  async #openGame(sources: Source[]): Promise<Source[]> {
    const used = new Set<Source>();
    const candidates = sources.filter(({ path }) => /\.(html?|zip)$/i.test(path));
    await this.#each(candidates, async (source) => {
      used.add(source);
      const game = await reopen(source, sources);
      if (!game) return void used.delete(source);
      if (fileName(source.path) === 'index.html') {
        for (const file of sources) if (OWN_FILES.test(file.path)) used.add(file);
      }
      if (this.#opened)
        throw new Error('Only one game can be open at a time. Open this one by itself.');
      if (this.#editor.game.rows.length) {
        this.#reporter.notice(
          source.path,
          'This game took the place of the one you were making. Undo brings that one back.',
        );
      }
      this.#opened = fileName(source.path);
      this.#change(game);
    });
    return sources.filter((source) => !used.has(source));
  }

  /** Keeps what came inside a file. Whatever is only named waits, and is not fetched. */
  async #takeMedia(rows: Row[], file: string): Promise<Row[]> {
    const inside = [...listMedia(rows)]
      .filter(([address]) => isLocal(address))
      .map(([address, medium], index) => ({
        address,
        medium,
        path: `${medium === 'image' ? 'Picture' : 'Sound'} ${index + 1} of ${fileName(file)}`,
      }));
    const taken = new Map(inside.map(({ address, path }) => [address, MISSING + path]));
    await this.#each(inside, async ({ address, medium, path }) => {
      const blob = await (await fetch(address)).blob();
      taken.set(address, await this.#read({ path, blob }, medium));
    });
    return mapMedia(rows, (address) => taken.get(address) ?? MISSING + address);
  }

  async #read({ path, blob }: Source, medium: Medium): Promise<string> {
    const data = await (medium === 'image' ? readPicture : readSound)(blob, path);
    checkRoom(this.#editor.game.rows, data.length);
    return data;
  }

  #missing(): Map<string, Medium> {
    return new Map(
      [...listMedia(this.#editor.game.rows)].filter(([address]) => isMissing(address)),
    );
  }

  #fill(waiting: string[], data: string): void {
    const rows = mapMedia(this.#editor.game.rows, (address) =>
      waiting.includes(address) ? data : address,
    );
    checkRoom(rows);
    this.#found++;
    this.#change({ rows });
  }

  #append(added: Row[]): void {
    const rows = [...this.#editor.game.rows, ...added];
    checkRoom(rows);
    this.#added += added.length;
    this.#change({ rows });
  }

  #change(part: Partial<Project>): void {
    this.#editor.change(part, { step: this });
  }
}

function checkRoom(rows: Row[], more = 0): void {
  if (rows.length > MAX_PAIRS) {
    throw new Error(
      `A game holds at most ${count(MAX_PAIRS, 'pair')}. Remove some, or make a second game.`,
    );
  }
  if (rows.flatMap(addresses).reduce((sum, { length }) => sum + length, more) > MAX_MEDIA) {
    throw new Error(
      'The game has no room for more pictures and sounds. Remove some, or make a second game.',
    );
  }
}

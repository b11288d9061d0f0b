import { boardForPairs, MAX_TILES, type Pair } from '../../memory/authoring.js';
import * as archive from '../../readers/archive.js';
import {
  readDeck,
  Survey,
  type Choices,
  type Plan,
  type ReadFile,
  type Row,
} from '../../readers/index.js';
import { SIDES } from '../project.js';
import { inTime } from '../request.js';
import { lang, refusal } from '../words/index.js';
import { checkSize, type Source } from './files.js';

/** Among many files only these are read as lists: a folder of photos holds all sorts. */
export const isList = ({ path }: Source): boolean =>
  /\.(csv|tsv|txt|json|h5p|zip|xlsx|ods|docx)$/i.test(path);

/** Addresses whose bytes are already in the browser. */
export const isLocal = (address: string): boolean => /^(blob|data):/i.test(address);

/** The `size` that the game itself would give a file that asks for so many pairs. */
export function sizeFor(pairs: number): string {
  const { columns, rows } = boardForPairs(Math.min(pairs, MAX_TILES / 2));
  return `${columns}x${rows}`;
}

const loadOffice = (): Promise<typeof import('../../readers/office/index.js')> =>
  inTime(import('../../readers/office/index.js')).catch(() => {
    throw refusal('partFailed', { name: 'office.js' });
  });

/** A list as it was read, and as the author then puts it right. Named media stay as written. */
export class List {
  readonly source: Source;
  choices: Choices;
  file!: ReadFile;
  /** Only for a file that is a table. */
  survey?: Survey;
  plan?: Plan;
  /** Until the plan is changed the reading stands, which can lay out each of several tables. */
  #isRevised = false;

  constructor(source: Source, tilesEach: number) {
    this.source = source;
    this.choices = { tilesEach, lang: lang === 'en' ? navigator.language : lang };
  }

  get pairs(): Pair[] {
    return this.#isRevised ? this.survey!.pairsBy(this.plan!) : this.file.pairs;
  }

  /** What the header calls each side. */
  get labels(): (string | undefined)[] {
    if (!this.#isRevised) return this.file.labels ?? [];
    const roles = [...this.plan!.roles];
    const names = this.file.source!.reading.names ?? [];
    return SIDES.map((side) => names[roles.find(([, role]) => role === side)?.[0] ?? -1]);
  }

  /** Whether there is nothing to check: two columns, every row a pair, and no guess. */
  get isPlain(): boolean {
    if (!this.survey) return true;
    const { roles, langs, kept } = this.plan!;
    const { rows, header } = this.survey;
    const isWhole = rows.every((row) => row === header || kept.has(row));
    // Two languages are a header beyond doubt. "Front, back" may be a pair of opposites.
    const isSure = !header || langs.filter(Boolean).length > 1;
    const isNarrow = roles.size <= this.choices.tilesEach!;
    return isWhole && isSure && isNarrow && !this.file.warnings.length;
  }

  /** Reads the file with these choices too. If that fails, the last reading stands. */
  async read(more: Choices = {}): Promise<void> {
    const { path, blob } = this.source;
    if (/\.html?$/i.test(path)) throw refusal('fileWebPage');
    if (blob.type.startsWith('video/')) throw refusal('fileVideo');
    checkSize(blob.size);
    const choices = { ...this.choices, ...more };
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const file = await readDeck(bytes, {
      ...choices,
      loadArchive: async () => archive,
      loadOffice,
    });
    const revised = this.#isRevised &&
      Object.keys(more).join() === 'firstRow' && {
        plan: this.plan!,
        rows: this.survey!.rows.filter((row) => row !== this.survey!.header),
      };
    this.release();
    this.choices = choices;
    this.file = file;
    this.survey = file.source && new Survey(file.source);
    this.plan = this.survey?.plan();
    this.#isRevised = false;
    if (revised) this.#carryOver(revised.plan, revised.rows);
  }

  /** A change of mind about the first row leaves the other choices as they were. */
  #carryOver(old: Plan, oldRows: Row[]): void {
    const wasKept = new Map(oldRows.map((row) => [row.number, old.kept.has(row)]));
    const { rows, header } = this.survey!;
    this.revise((plan) => {
      const isKept = (row: Row): boolean =>
        row !== header && (wasKept.get(row.number) ?? plan.kept.has(row));
      plan.kept = new Set(rows.filter(isKept));
      plan.roles = old.roles;
      old.langs.forEach((lang, column) => (plan.langs[column] = lang ?? plan.langs[column]));
    });
  }

  revise(change: (plan: Plan) => void): void {
    change(this.plan!);
    this.#isRevised = true;
  }

  release(): void {
    this.file?.release?.();
  }
}

// The options of every game. A feature declares its own.
import { Problem } from '../shared/problem.js';
import { boardOfSize, MAX_COLUMNS, MAX_TILES, type Board } from './engine/board.js';
import { badOption, choice, duration, text, type Option, type ValuesOf } from './option.js';

/** WordPress turns the x of 6x4 into a multiplication sign. */
const plainSizes = (written: string): string => written.replace(/\s*[x×]\s*/gi, 'x');

/** One `size` out of the whole `value` of an option, which is what a message quotes. */
function readBoard(name: string, value: string, size: string): Board {
  const [, columns, rows = columns] =
    /^(\d+)(?:x(\d+))?$/.exec(size) ?? badOption(name, value, '4, 6x4');
  const board = boardOfSize(Number(columns), Number(rows));
  if (board) return board;
  throw new Problem('badSize', { name, value, tiles: MAX_TILES, columns: MAX_COLUMNS });
}

const board: Option<Board, string | number> = {
  parse: (value, name) => readBoard(name, value, plainSizes(value)),
};

const boards: Option<Board[], string> = {
  parse: (value, name) =>
    (plainSizes(value).match(/[^\s,]+/g) ?? []).map((size) => readBoard(name, value, size)),
};

export const GAME_OPTIONS = {
  /**
   * `6` is 6×6, and `6x4` is 6 columns by 4 rows. Without it, the board holds the whole deck up to
   * 18 pairs, or else is 4×4.
   */
  size: board,
  /** The boards that Next climbs, such as `3x2 4 6x4`. @default '2 4 6' */
  levels: boards,
  /** The title in the panel, and the game's accessible name, in place of "Memory". */
  heading: text({ kind: 'verbatim' }),
  /**
   * The same seed and deck give the same series of deals, in every browser and release. `daily` is
   * the player's date.
   */
  seed: text<string | number>({ kind: 'verbatim' }),
  /**
   * Milliseconds that a miss stays up, or `manual` for until the next pick. Without it: 1000, plus
   * 60 a letter, and 6000 at most.
   */
  flipBack: duration({ words: { manual: Infinity }, examples: '1500, manual' }),
  /**
   * The built-in deck, if no other is given: `travel` (36 pictures) or `cards` (52 playing cards).
   * @default 'travel'
   */
  deck: { ...choice(['travel', 'cards']), isLocal: true },
  /** The address of a deck file. */
  src: text({ kind: 'verbatim', isLocal: true }),
  /** The columns that are the sides, then the note, by name or number: `German, English` or `2 3`. */
  fields: text<string | number>({ isLocal: true }),
  /** Whether a list's first row is a `header` or a `pair`, where the guess is wrong. */
  firstRow: { ...choice(['header', 'pair']), isLocal: true },
  /** A workbook's sheet, by name or number. By default, the first that shows and has pairs. */
  sheet: text<string | number>({ kind: 'verbatim', isLocal: true }),
  /** A text file's encoding, such as `windows-1250`, where the guess is wrong. */
  encoding: text({ isLocal: true }),
};

export type GameOptions = ValuesOf<typeof GAME_OPTIONS>;

import { Problem } from '../shared/problem.js';
import { asText, asWord, isOn } from '../shared/values.js';
import { boardOfSize, MAX_COLUMNS, MAX_TILES, type Board } from './engine/board.js';
import type { Setup } from './setup.js';

/** An element's options, by the names of its properties. */
export type Options = Readonly<Record<string, unknown>>;

/** An option's text: empty if it is off, and `bare` if it is switched on with no value. */
export function optionText(value: unknown, bare = ''): string {
  if (!isOn(value)) return '';
  return bare && ['', 'true'].includes(asWord(value)) ? bare : asText(value);
}

export function badOption(name: string, value: string, examples: string): never {
  throw new Problem('badOption', { name, value, examples });
}

export function readChoice<const Word extends string>(
  name: string,
  text: string,
  words: Word[],
): Word | undefined {
  const word = asWord(text) as Word;
  if (!word) return undefined;
  return words.includes(word) ? word : badOption(name, text, words.join(', '));
}

/** A number of seconds or milliseconds. */
export function readTime(name: string, text: string, examples: string): number {
  // Six digits of seconds are still within what a timer can wait.
  return /^\d{1,6}(\.\d+)?$/.test(text) ? +text : badOption(name, text, examples);
}

/** WordPress turns the x of 6x4 into a multiplication sign. */
const plainSizes = (text: string): string => text.replace(/\s*[x×]\s*/gi, 'x');

/** One `size` out of the whole `value` of an option, which is what a message quotes. */
function readBoard(name: string, value: string, size: string): Board {
  const [, columns, rows = columns] =
    /^(\d+)(?:x(\d+))?$/.exec(size) ?? badOption(name, value, '4, 6x4');
  const board = boardOfSize(Number(columns), Number(rows));
  if (board) return board;
  throw new Problem('badSize', { name, value, tiles: MAX_TILES, columns: MAX_COLUMNS });
}

function readFlipBack(text: string): number | undefined {
  if (!text) return undefined;
  return asWord(text) === 'manual' ? Infinity : readTime('flip-back', text, '1500, manual');
}

/** Makes sense of the options that every game has. Throws a Problem for the first that makes none. */
export function readOptions(options: Options): Omit<Setup, 'deck' | 'players'> {
  const size = optionText(options.size);
  const levels = optionText(options.levels) || '2 4 6';
  return {
    board: size ? readBoard('size', size, plainSizes(size)) : undefined,
    levels: plainSizes(levels)
      .split(/[\s,]/)
      .filter(Boolean)
      .map((level) => readBoard('levels', levels, level)),
    seed: asWord(options.seed),
    flipBack: readFlipBack(optionText(options.flipBack)),
  };
}

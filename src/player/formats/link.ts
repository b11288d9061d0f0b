// A game in a link's fragment. Links get printed, so every version must open for good.
// docs/formats.md has the format.
import { makePair, MAX_PAIRS, type Face, type Pair } from '../../memory/authoring.js';
import { facesOf, type Handout } from '../handout.js';
import { readOptions } from '../options.js';
import { isMark } from './check.js';
import { SHORT, splitFragment } from './fragment.js';
import { MAX_UNPACKED, pack, unpack, type Failure } from './packing.js';

const VERSION = 1;
/** Every supported browser opens an address of twice this length. */
const MAX_LENGTH = 32_000;
const SIDES = ['a', 'b', 'c'] as const;

export type LinkFailure = Failure | 'newer' | 'empty';

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** The fragment for a game, without its #, or why there can be none. */
export function writeLink(handout: Handout): { fragment: string } | 'media' | 'tooLarge' {
  const { mark, edition, options, pairs } = handout;
  if (options['back-image'] || pairs.flatMap(facesOf).some(({ image, audio }) => image || audio))
    return 'media';
  const langs = SIDES.map((side) => pairs.find((pair) => pair[side])?.[side]!.lang ?? '');
  const rows = pairs.map((pair) => {
    const cells: unknown[] = SIDES.map((side, at) => {
      const { text = '', alt, lang = '' } = pair[side] ?? { lang: langs[at] };
      return alt || lang !== langs[at] ? { text, alt, lang } : text;
    });
    cells.push(pair.note ?? '');
    while (cells.at(-1) === '') cells.pop();
    return cells;
  });
  const content = [mark, edition, readOptions(options), langs, rows];
  if (new Blob([JSON.stringify(content)]).size > MAX_UNPACKED) return 'tooLarge';
  const fragment = `${VERSION}.${pack(content)}`;
  return fragment.length > MAX_LENGTH ? 'tooLarge' : { fragment };
}

/** Takes no picture and no sound, so a link makes the page fetch nothing. */
function readFace(cell: unknown, columnLang: unknown): Face | undefined {
  const given = typeof cell === 'string' ? { text: cell, lang: columnLang } : Object(cell);
  const [text, alt, lang] = ['text', 'alt', 'lang'].map((name) => textOf(given[name]));
  if (!text?.trim() && !alt?.trim()) return undefined;
  return { ...(text && { text }), ...(alt && { alt }), ...(lang && { lang }) };
}

function readPair(row: unknown, langs: unknown[]): Pair | undefined {
  if (!Array.isArray(row)) return undefined;
  const [a, b, c] = SIDES.map((_, at) => readFace(row[at], langs[at]));
  return a && makePair([a, b, b && c], textOf(row[3]));
}

/** @param fragment Without its #. What a mail program put into it or a chat after it, is overlooked. */
export function readLink(fragment: string): Handout | LinkFailure {
  if (!fragment) return 'empty';
  const [, version, packed = ''] =
    /^(\d+)\.([\w-]*[\dA-Z])?/.exec(splitFragment(fragment).game) ?? [];
  if (Number(version) > parseInt(SHORT)) return 'newer';
  if (Number(version) !== VERSION) return 'damaged';
  const found = packed.length > MAX_LENGTH ? 'tooLarge' : unpack(packed);
  if (typeof found === 'string') return found;

  const [mark, edition, options, langs, rows] = Array.isArray(found.value) ? found.value : [];
  if (!isMark(mark) || !isMark(edition) || !Array.isArray(langs) || !Array.isArray(rows))
    return 'damaged';
  if (rows.length > MAX_PAIRS) return 'tooLarge';
  const pairs = rows.map((row) => readPair(row, langs));
  if (!pairs.length || !pairs.every((pair) => !!pair)) return 'damaged';
  return { mark, edition, options: readOptions({ ...options, 'back-image': '' }), pairs };
}

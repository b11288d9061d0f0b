// Chooses the next board of a table.
import { boardForPairs, makePair, type Pair } from '../../memory/authoring.js';
import { shuffle, type Random } from '../../shared/random.js';
import { idsOf } from '../formats/ids.js';
import { facesOf, type Handout } from '../handout.js';
import type { Options } from '../options.js';
import { packMove, type DealMove } from './entries.js';
import { playablePairs, tilesEach } from './layout.js';
import type { Table } from './table.js';

/** What one device decides alone, or what would show one player more than the others. */
const LEFT_OUT = [
  ...['size', 'levels', 'seed', 'rounds', 'switch', 'results', 'persist', 'fullscreen'],
  ...['players', 'name-1', 'name-2', 'name-3', 'name-4', 'opponent', 'timer', 'preview', 'study'],
];

/** The most pairs, and the most triples, that any player's phone shows well. */
const MOST = { signs: [18, 12], words: [8, 6], sentences: [6, 4] };
const LONGEST_SIGN = 3;
const LONGEST_WORDS = 30;

/** Leaves room in an entry for its seal. */
const MAX_BYTES = 60_000;

export const tableOptions = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !LEFT_OUT.includes(name)));

function kindOf(pairs: Pair[]): keyof typeof MOST {
  // A picture is known again without its caption.
  const texts = pairs.flatMap(facesOf).map(({ text = '', image }) => (image ? '' : text));
  const longest = Math.max(...texts.map((text) => [...text].length));
  if (longest > LONGEST_WORDS) return 'sentences';
  return longest > LONGEST_SIGN ? 'words' : 'signs';
}

/** The author's `size` can only make it smaller. */
function mostPairs(pairs: Pair[], options: Options): number {
  const each = tilesEach(options);
  const [, columns, rows = columns] = /^(\d+)(?:x(\d+))?$/.exec(options.size ?? '') ?? [];
  const wanted = Math.floor((Number(columns) * Number(rows)) / each) || Infinity;
  return Math.min(MOST[kindOf(pairs)][each - 2]!, wanted);
}

/** Pictures lie in the same grid on every device and at every visit. Words need the screen's own shape. */
export function sizeOf({ pairs, options }: Handout): string | undefined {
  const each = tilesEach(options);
  const { columns, rows } = boardForPairs(pairs.length, each);
  const isFilled = columns * rows === pairs.length * each;
  return isFilled && !options.sides && kindOf(pairs) === 'signs' ? `${columns}x${rows}` : undefined;
}

/** New pairs first, and then those that have been away longest. */
function inOrder(handout: Handout, { matches }: Table, random: Random): Pair[] {
  const lastDealt = new Map(
    matches.flatMap((match, number) => idsOf(match.handout).map((id) => [id, number] as const)),
  );
  const claims = idsOf(handout).map((id, at) => ({ at, last: lastDealt.get(id) ?? -1 }));
  return shuffle(claims, random)
    .sort((one, other) => one.last - other.last)
    .map(({ at }) => handout.pairs[at]!);
}

/** Nothing if not even one pair can be dealt. */
export function nextDeal(whole: Handout, table: Table, random: Random): DealMove | undefined {
  const { mark, edition } = whole;
  const options = tableOptions(whole.options);
  const each = tilesEach(options);
  const all = whole.pairs.map(({ a, b, c, note }) => makePair([a, b, c].slice(0, each), note));
  const order = inOrder({ mark, edition, options, pairs: all }, table, random);
  const candidates = playablePairs(order, options, MOST.signs[each - 2]!);
  for (let count = mostPairs(candidates, whole.options); count > 0; count--) {
    const pairs = candidates.slice(0, count);
    const tiles = shuffle([...Array(pairs.length * each).keys()], random);
    const handout = { mark, edition, options, pairs };
    const move: DealMove = { type: 'deal', number: table.matches.length, handout, tiles };
    if (pairs.length && packMove(move).length <= MAX_BYTES) return move;
  }
  return undefined;
}

// What plays of a project's rows, and why the rest does not.
import { keyOf, makePair, splitFormulas, toFace, type Pair } from '../memory/authoring.js';
import { ASSIGNED, facesOf, type Handout, type Options } from '../player/index.js';
import { oncePer } from './cache.js';
import { hashOf } from './hash.js';
import {
  isMissing,
  showsSomething,
  sidesOf,
  toProject,
  toRow,
  type Project,
  type Row,
  type WithMedia,
} from './project.js';

/** `other` is the place of the row that came first. Only `sameFirst` leaves a row in the game. */
export type Flaw =
  { kind: 'missing' | 'incomplete' } | { kind: 'duplicate' | 'sameFirst'; other: number };

export interface Deck {
  pairs: Pair[];
  /** The row of each pair. */
  rows: Row[];
  /** By the id of the row. */
  flaws: Map<string, Flaw>;
}

/** Equal for two pairs that the game would count as one. */
export const pairKey = ({ a, b = a, c }: Pair): string =>
  facesOf({ a, b, c }).map(keyOf).sort().join();

/** Nothing for an empty row. */
export function pairOf(row: Row, options: Options): Pair | undefined {
  const faces = sidesOf(options).flatMap((side) => toFace(row[side]) ?? []);
  return faces.length ? makePair(faces, row.note.trim()) : undefined;
}

/** Works something out once for pairs and once for triples. Other options cost nothing. */
function onceEach<Key extends object, Value>(
  find: (key: Key, options: Options) => Value,
): (key: Key, options: Options) => Value {
  const [forPairs, forTriples] = [{}, { triples: 'true' }].map((options) =>
    oncePer((key: Key) => find(key, options)),
  );
  return (key, { triples }) => (triples ? forTriples : forPairs)!(key);
}

const entryOf = onceEach((row: Row, options) => {
  const pair = pairOf(row, options);
  if (!pair) return undefined;
  // Among triples, one card stands for three.
  const key = pairKey(options.triples && !pair.b ? { ...pair, c: pair.a } : pair);
  const isWaiting = facesOf(pair).some(({ image, audio }) => isMissing(image) || isMissing(audio));
  return { pair, key, first: keyOf(pair.a), isWaiting };
});

function findDeck(rows: Row[], options: Options): Deck {
  const deck: Deck = { pairs: [], rows: [], flaws: new Map() };
  const places = new Map<string, number>();
  const firsts = new Map<string, number>();

  function flawOf(
    { pair, key, first, isWaiting }: NonNullable<ReturnType<typeof entryOf>>,
    at: number,
  ): Flaw | undefined {
    if (isWaiting) return { kind: 'missing' };
    if (options.triples && pair.b && !pair.c) return { kind: 'incomplete' };
    if (places.has(key)) return { kind: 'duplicate', other: places.get(key)! };
    places.set(key, at);
    if (firsts.has(first)) return { kind: 'sameFirst', other: firsts.get(first)! };
    firsts.set(first, at);
    return undefined;
  }

  rows.forEach((row, at) => {
    const entry = entryOf(row, options);
    const flaw = entry && flawOf(entry, at);
    if (flaw) deck.flaws.set(row.id, flaw);
    if (!entry || (flaw && flaw.kind !== 'sameFirst')) return;
    deck.pairs.push(entry.pair);
    deck.rows.push(row);
  });
  return deck;
}

function perRows<Value>(
  find: (rows: Row[], options: Options) => Value,
): (game: WithMedia) => Value {
  const known = onceEach(find);
  return ({ rows, options }) => known(rows, options);
}

export const deckOf = perRows(findDeck);

export const hasFormula = (text = ''): boolean =>
  /[$\\]/.test(text) && splitFormulas(text).some(({ tex }) => tex);

/** Halfway between a square and 4:3. */
const OBLONG = Math.sqrt(4 / 3);
/** A longer word would have to be broken on a phone, in a tile that may not grow wider. */
const SHORT_WORD = 11;

export const ratioValue = (ratio: string): number =>
  ratio
    .split('/')
    .map(Number)
    .reduce((width, height) => width / height);

/** The shape that suits most photos, if they are at least half of the cards. Else the game picks. */
const shapeOf = perRows((rows, options): string => {
  if (!rows.some(({ a, b, c }) => a.image || b.image || c.image)) return '';
  const cards = rows.flatMap((row) => sidesOf(options).map((side) => row[side]));
  const ratios = cards.flatMap(({ image, ratio }) => (image && ratio) || []);
  const hasLongWord = cards.some(({ text = '' }) =>
    text.split(/[\s-]/).some(({ length }) => length > SHORT_WORD),
  );
  if (!ratios.length || ratios.length < cards.filter(showsSomething).length / 2 || hasLongWord)
    return '';
  const share = (isSuited: (ratio: number) => boolean): number =>
    ratios.filter(isSuited).length / ratios.length;
  // With no clear majority, a square is the least wrong for all.
  if (share((ratio) => ratio > OBLONG) > 0.5) return '4/3';
  return share((ratio) => ratio < 1 / OBLONG) > 0.5 ? '3/4' : '1';
});

const usesFormulas = perRows((rows) =>
  rows.some(({ a, b, c, note }) => [a.text, b.text, c.text, note].some(hasFormula)),
);

/** The options, with what the author left to the maker settled. */
export function settle(project: Project): Options {
  const { options } = project;
  return {
    ...options,
    // The clock is kept for when she leaves the calm way again.
    timer: options.calm ? '' : options.timer,
    ratio: options.ratio || shapeOf(project),
    math: !options.math && usesFormulas(project) ? 'true' : '',
    'back-image': isMissing(options['back-image']) ? '' : options['back-image'],
    // A game that was opened from an assignment's link or file is none itself.
    ...Object.fromEntries(ASSIGNED.map((name) => [name, project.assigned?.[name] ?? ''])),
  };
}

/** Notes and descriptions may change without making the codes of a class useless. */
const editionOf = perRows((rows, options) =>
  hashOf(deckOf({ rows, options }).pairs.map(pairKey).join('\n'), 6),
);

export const handoutOf = (project: Project): Handout => ({
  mark: project.mark,
  edition: editionOf(project),
  options: settle(project),
  pairs: deckOf(project).pairs,
});

/** The game that a link holds. The maker settles formulas anew, as the cards change. */
export const projectIn = ({ mark, options, pairs }: Handout): Project =>
  toProject({ mark, options: { ...options, math: '' }, rows: pairs.map(toRow) });

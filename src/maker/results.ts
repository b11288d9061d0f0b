// What a class's codes come to.
import type { Face, Pair } from '../memory/authoring.js';
import { facesOf, findCodes, type Handout, type Results } from '../player/index.js';

export interface HardPair {
  pair: number;
  /** Those who had an error with it, and their errors in all. */
  pupils: number;
  errors: number;
  /** The pairs that it was mixed up with, and by how many pupils. The commonest first. */
  confusions: [pair: number, pupils: number][];
}

export interface ClassResults {
  pupils: Results[];
  /** The hardest first. */
  hard: HardPair[];
  /** The names on codes from before the cards were last changed. */
  earlier: string[];
}

const lastOfEach = (all: Results[], keyOf: (each: Results) => unknown[]): Results[] => [
  ...new Map(all.map((each) => [`${keyOf(each)}`, each])).values(),
];

/** Each pupil's last code. The same results under two names are a name that was put right. */
function latest(all: Results[]): Results[] {
  const named = lastOfEach(all, ({ pupil, matches, troubles }) => [pupil, matches, troubles]);
  named.sort((one, other) => one.matches - other.matches || errorsOf(one) - errorsOf(other));
  return lastOfEach(named, ({ pupil, name }) => [pupil, name]);
}

function hardPairs(pupils: Results[], count: number): HardPair[] {
  const hard = new Map<number, { pupils: number; errors: number; mixed: Map<number, number> }>();
  for (const { troubles } of pupils) {
    for (const [pair, errors, ...others] of new Map(
      troubles.map((each) => [each[0], each]),
    ).values()) {
      // Only a forged code names a pair that is not there.
      if (pair >= count) continue;
      const sum = hard.get(pair) ?? { pupils: 0, errors: 0, mixed: new Map() };
      hard.set(pair, { ...sum, pupils: sum.pupils + 1, errors: sum.errors + errors });
      for (const other of new Set(others))
        if (other < count) sum.mixed.set(other, (sum.mixed.get(other) ?? 0) + 1);
    }
  }
  return [...hard]
    .map(([pair, { pupils, errors, mixed }]) => ({
      pair,
      pupils,
      errors,
      confusions: [...mixed].sort(([, one], [, other]) => other - one),
    }))
    .sort(
      (one, other) =>
        other.pupils - one.pupils || other.errors - one.errors || one.pair - other.pair,
    );
}

export function tally(codes: string[], { edition, pairs }: Handout): ClassResults {
  const all = findCodes(codes.join(' ')).flatMap((found) =>
    typeof found === 'string' ? [] : found.results,
  );
  const pupils = latest(all.filter((each) => each.edition === edition));
  const names = new Set(pupils.map(({ name }) => name));
  return {
    pupils: pupils.sort((one, other) => one.name.localeCompare(other.name)),
    hard: hardPairs(pupils, pairs.length),
    earlier: [...new Set(all.map(({ name }) => name))].filter((name) => !names.has(name)),
  };
}

/** What became of the codes in a pasted text. */
export interface Harvest {
  fresh: string[];
  counts: Record<
    'codesNew' | 'codesKnown' | 'codesEarlier' | 'codesOther' | 'codesDamaged' | 'codesNewer',
    number
  >;
}

export function harvest(text: string, known: string[], { mark, edition }: Handout): Harvest {
  const counts = {
    codesNew: 0,
    codesKnown: 0,
    codesEarlier: 0,
    codesOther: 0,
    codesDamaged: 0,
    codesNewer: 0,
  };
  const [held, met] = [new Set(known), new Set<string>()];
  const fresh: string[] = [];
  for (const found of findCodes(text)) {
    if (typeof found === 'string') {
      counts[found === 'newer' ? 'codesNewer' : 'codesDamaged']++;
      continue;
    }
    const { code, results } = found;
    // A reply quotes the message before it.
    if (met.has(code)) continue;
    met.add(code);
    if (results.mark !== mark) counts.codesOther++;
    else if (held.has(code)) counts.codesKnown++;
    else {
      // An earlier edit's are kept too: they count again if that edit is undone.
      counts[results.edition === edition ? 'codesNew' : 'codesEarlier']++;
      fresh.push(code);
    }
  }
  return { fresh, counts };
}

export const errorsOf = ({ troubles }: Results): number =>
  troubles.reduce((sum, [, errors]) => sum + errors, 0);

/** A pair in words. One that has none goes by its number. */
export function nameOfPair(pairs: Pair[], at: number): string {
  const words = ({ text, alt }: Face): string | string[] =>
    (text ?? alt)?.replace(/\s+/g, ' ') ?? [];
  return facesOf(pairs[at]!).flatMap(words).join(' – ') || `#${at + 1}`;
}

/** The hard pairs and those that they were taken for: as many as make a board, hardest first. */
export function revisionPairs(hard: HardPair[], count: number, most: number): number[] {
  const chosen = new Set<number>();
  for (const { pair, confusions } of hard) {
    if (chosen.size >= most) break;
    for (const each of [pair, ...confusions.map(([other]) => other)]) chosen.add(each);
  }
  // One pair alone would leave nothing to choose.
  for (let pair = 0; chosen.size < 2 && pair < count; pair++) chosen.add(pair);
  return [...chosen];
}

/** A spreadsheet runs a cell that starts with one of these signs, also after a separator of its own. */
const asText = (cell: string): string =>
  cell.replace(/(^|[;,\t\n\r])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");

/** A row for each pupil and each pair that they had errors with, or one row if they had none. */
export function toCsv(
  header: string[],
  pupils: Results[],
  pairs: Pair[],
  separator: string,
): string {
  const isThere = (pair: number): boolean => pair < pairs.length;
  const rows = pupils.flatMap(({ name, troubles }) => {
    const own = troubles
      .filter(([pair]) => isThere(pair))
      .map(([pair, errors, ...others]) => [
        name,
        nameOfPair(pairs, pair),
        `${errors}`,
        others
          .filter(isThere)
          .map((other) => nameOfPair(pairs, other))
          .join(' | '),
      ]);
    return own.length ? own : [[name, '', '0', '']];
  });
  const quote = (cell: string): string => `"${asText(cell).replaceAll('"', '""')}"`;
  // Without the mark at its start, Excel would read it in a code page.
  return `\ufeff${[header, ...rows].map((row) => row.map(quote).join(separator)).join('\r\n')}\r\n`;
}

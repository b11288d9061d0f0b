import { keyOf, type Pair } from '../../memory/authoring.js';
import { facesOf, type Handout } from '../handout.js';
import { checkOf } from './check.js';

/** Short, since a learning system has room for only 4,096 characters of progress. */
export const ID_LENGTH = 6;

/** Goes by what a pair shows, either way round. Stored progress depends on it, so it must not change. */
export const idOf = ({ a, b = a, c }: Pair): string =>
  checkOf(facesOf({ a, b, c }).map(keyOf).sort().join(), ID_LENGTH);

/** The option `was`: the ids that these places had when their cards were first handed out. */
export const writeWas = (ids: [place: number, id: string][]): string =>
  ids.map(([place, id]) => place + id).join('.');

/** An id for each pair, which stays when the deck around it is edited or put in another order. */
export function idsOf({ ids, pairs, options }: Handout): string[] {
  if (ids) return ids;
  const parts = options.was?.split('.').filter((part) => /^\d+[\dA-Z]{6}$/.test(part)) ?? [];
  const was = new Map(parts.map((part) => [+part.slice(0, -ID_LENGTH), part.slice(-ID_LENGTH)]));
  return pairs.map((pair, place) => was.get(place) ?? idOf(pair));
}

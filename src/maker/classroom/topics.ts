// Which pairs of a class's assignments are the same pair.
import { keyOf, type Pair } from '../../memory/authoring.js';
import { facesOf, type Options } from '../../player/index.js';
import { oncePer } from '../cache.js';
import { pairKey } from '../deck.js';
import type { Assignment, Edition } from './types.js';

/** A pair through all its corrections and assignments, as it was last handed out. */
export interface Topic {
  id: string;
  pair: Pair;
  options: Options;
}

const textOf = (pair: Pair): string =>
  facesOf(pair)
    .map(({ text }) => text ?? '')
    .join();

const twosIn = (text: string): string[] => Array.from(text, (_, at) => text.slice(at, at + 2));

/** Whether a row was corrected, and not written over with next week's words. */
export function isAkin(before: Pair, after: Pair): boolean {
  const shown = (pair: Pair): string[] =>
    facesOf(pair).flatMap((face) => [keyOf(face), face.text ?? [], face.image ?? []].flat());
  if (shown(before).some((each) => shown(after).includes(each))) return true;
  const [one, other] = [before, after].map((pair) => twosIn(textOf(pair).toLowerCase()));
  // With no words to go by, it is another photo of the same thing.
  if (!/[^,]/.test(textOf(before) + textOf(after))) return true;
  const shared = one!.filter((two) => other!.includes(two)).length;
  return shared >= Math.max(one!.length, other!.length) / 2;
}

const keysOf = oncePer(({ pairs }: Edition) => pairs.map(pairKey));

/** In the order in which pupils got them. */
export const handedOut = ({ editions }: Assignment): Edition[] =>
  [...editions].sort((one, other) => Number(!!one.isForeign) - Number(!!other.isForeign));

/** For each edition, the topic of each of its places. The assignments come oldest first. */
export function topicsOf(assignments: Assignment[]): Map<Edition, Topic[]> {
  const [byContent, byRow] = [new Map<string, Topic>(), new Map<string, [Topic, Pair]>()];
  const topics = new Map<Edition, Topic[]>();
  for (const assignment of assignments) {
    const { options } = assignment;
    for (const edition of handedOut(assignment)) {
      const same = keysOf(edition).map((key) => byContent.get(key));
      const spoken = new Set(same);
      const taken = new Set<Topic | undefined>();
      const own = edition.pairs.map((pair, at) => {
        const id = edition.ids[at]!;
        const [earlier, was] = byRow.get(id) ?? [];
        const corrected =
          !same[at] && earlier && !spoken.has(earlier) && isAkin(was!, pair) && earlier;
        const known = [same[at], corrected].find((each) => each && !taken.has(each));
        const topic = Object.assign(known || {}, { id, pair, options });
        taken.add(topic);
        byContent.set(keysOf(edition)[at]!, topic);
        byRow.set(id, [topic, pair]);
        return topic;
      });
      topics.set(edition, own);
    }
  }
  return topics;
}

// What a class's results come to.
import type { Face, Pair } from '../../memory/authoring.js';
import { facesOf, type Result } from '../../player/index.js';
import { errorsOf, isLater } from './results.js';
import { pupilKeys } from './roll.js';
import { handedOut, topicsOf, type Topic } from './topics.js';
import type { Assignment, Class } from './types.js';

/** How a pupil did with a pair that she has met. */
export interface Outcome {
  isFound: boolean;
  errors: number;
  mixedUp: Topic[];
}

export type Outcomes = Map<Topic, Outcome>;

/** All that one pupil has done in one assignment, on any device and however often. */
export interface Work {
  isFinished: boolean;
  found: number;
  errors: number;
  outcomes: Outcomes;
  /** Her place among the results, which are in the order in which they got so far. */
  arrival: number;
}

export interface Sheet {
  assignment: Assignment;
  /** Its pairs as they were last handed out in it, and then those that it once had. */
  cards: Map<Topic, Pair>;
  /** How many pairs it has now. */
  count: number;
  /** By the pupil's key. */
  works: Map<string, Work>;
}

export interface Pupil {
  key: string;
  name: string;
  isListed: boolean;
}

export interface Report {
  group: Class;
  /** By name. */
  pupils: Pupil[];
  /** The oldest first. */
  sheets: Sheet[];
}

/**
 * @param topics Those of the result's edition. None if the maker has never seen that.
 * @param isSaid Whether a later result from the same device speaks of a pair.
 */
function add(work: Work, result: Result, topics: Topic[], isSaid: (topic: Topic) => boolean): void {
  const { reached = '2'.repeat(topics.length), troubles } = result;
  function outcomeOf(place: number): Outcome | undefined {
    const topic = topics[place];
    // Only a forged result names a pair that is not there.
    if (!topic || isSaid(topic)) return undefined;
    if (!work.outcomes.has(topic))
      work.outcomes.set(topic, { isFound: false, errors: 0, mixedUp: [] });
    return work.outcomes.get(topic);
  }
  for (const place of topics.keys()) {
    const outcome = Number(reached[place]) && outcomeOf(place);
    if (outcome) outcome.isFound ||= reached[place] === '2';
  }
  for (const [place, errors, ...others] of troubles) {
    const outcome = outcomeOf(place);
    if (!outcome) continue;
    outcome.errors += errors;
    work.errors += errors;
    outcome.mixedUp = [
      ...new Set([...outcome.mixedUp, ...others.flatMap((at) => topics[at] ?? [])]),
    ];
  }
  if (!topics.length) work.errors += errorsOf(result);
  work.isFinished ||= !!result.isFinished || !result.reached;
}

export function reportOf(group: Class, assignments: Assignment[]): Report {
  const inOrder = [...assignments].sort((one, other) => one.date - other.date);
  const [topics, keyOf] = [topicsOf(inOrder), pupilKeys(group)];
  const pupils = new Map<string, Pupil>();
  function meet(name: string, isListed: boolean): string {
    const key = keyOf(name);
    if (!pupils.has(key)) pupils.set(key, { key, name, isListed });
    return key;
  }
  for (const name of group.list) meet(name, true);
  for (const [, name] of group.merged) meet(name, false);

  function sheetOf(assignment: Assignment): Sheet {
    const [editions, { results }] = [handedOut(assignment), assignment];
    const cards = new Map<Topic, Pair>();
    for (const edition of [...editions].reverse())
      topics
        .get(edition)!
        .forEach((topic, at) => cards.has(topic) || cards.set(topic, edition.pairs[at]!));
    const works = new Map<string, Work>();
    const topicsIn = ({ edition }: Result): Topic[] =>
      topics.get(editions.find((each) => each.edition === edition)!) ?? [];
    const devices = new Map<Work, Set<string>>();
    results.forEach((result, arrival) => {
      // It has been taken back.
      if (!result.name) return;
      const key = meet(result.name, false);
      const work = works.get(key) ?? {
        isFinished: false,
        found: 0,
        errors: 0,
        outcomes: new Map(),
        arrival,
      };
      works.set(key, Object.assign(work, { arrival }));
      devices.set(work, (devices.get(work) ?? new Set<string>()).add(result.pupil));
      const others = editions.length > 1 ? results : [];
      const said = new Set(others.filter((each) => isLater(each, result)).flatMap(topicsIn));
      add(work, result, topicsIn(result), (topic) => said.has(topic));
    });
    const current = topics.get(editions.at(-1)!)!;
    for (const work of works.values()) {
      work.found = current.filter((topic) => work.outcomes.get(topic)?.isFound).length;
      // Neither device knows that the two together have all.
      work.isFinished ||= devices.get(work)!.size > 1 && work.found === current.length;
    }
    return { assignment, cards, count: current.length, works };
  }

  const sheets = inOrder.map(sheetOf);
  const { compare } = new Intl.Collator();
  const byName = [...pupils.values()].sort((one, other) => compare(one.name, other.name));
  return { group, pupils: byName, sheets };
}

/** A pair in words, or nothing if it has none. */
export function wordsOf(pair: Pair): string {
  const words = ({ text, alt }: Face): string | string[] =>
    (text ?? alt)?.replace(/\s+/g, ' ') ?? [];
  const sides = facesOf(pair).flatMap(words);
  // Among numbers a dash would be a minus.
  return sides.join(/[\p{N}\p{Sm}$]/u.test(sides.join()) ? ' ↔ ' : ' – ');
}

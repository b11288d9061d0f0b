// Who needs help with what, over one assignment or several.
import type { Outcomes, Sheet } from './report.js';
import type { Topic } from './topics.js';

/** By the pupil's key. */
export type Standing = Map<string, Outcomes>;

export interface HardPair {
  topic: Topic;
  /** Those who had an error with it, of those who met it, and their errors in all. */
  pupils: number;
  of: number;
  errors: number;
  /** What it was mixed up with, and by how many pupils. The commonest first. */
  confusions: [Topic, pupils: number][];
}

/** How each pupil did with each pair the last time that she got as far as a find or an error. */
export function standingOf(sheets: Sheet[]): Standing {
  const standing: Standing = new Map();
  for (const { works } of sheets) {
    for (const [key, { outcomes }] of works) {
      const own: Outcomes = standing.get(key) ?? new Map();
      standing.set(key, own);
      for (const [topic, outcome] of outcomes)
        if (outcome.isFound || outcome.errors || !own.has(topic)) own.set(topic, outcome);
    }
  }
  return standing;
}

/** The pairs that anyone had an error with, the hardest first. */
export function hardest(standing: Standing): HardPair[] {
  const sums = new Map<Topic, Omit<HardPair, 'confusions'> & { mixed: Map<Topic, number> }>();
  for (const outcomes of standing.values()) {
    for (const [topic, { errors, mixedUp }] of outcomes) {
      const sum = sums.get(topic) ?? { topic, pupils: 0, of: 0, errors: 0, mixed: new Map() };
      sums.set(topic, sum);
      sum.of++;
      sum.pupils += Number(errors > 0);
      sum.errors += errors;
      for (const other of mixedUp) sum.mixed.set(other, (sum.mixed.get(other) ?? 0) + 1);
    }
  }
  return [...sums.values()]
    .filter(({ pupils }) => pupils)
    .map(({ mixed, ...sum }) => ({
      ...sum,
      confusions: [...mixed].sort(([, one], [, other]) => other - one),
    }))
    .sort((one, other) => other.pupils - one.pupils || other.errors - one.errors);
}

/** For each assignment in which a pair was met: how many had an error with it, of how many. */
export const historyOf = (
  topic: Topic,
  sheets: Sheet[],
): { sheet: Sheet; pupils: number; of: number }[] =>
  sheets.flatMap((sheet) => {
    const met = [...sheet.works.values()].flatMap(({ outcomes }) => outcomes.get(topic) ?? []);
    const pupils = met.filter(({ errors }) => errors).length;
    return met.length ? { sheet, pupils, of: met.length } : [];
  });

/** A revision of one game is a round or two. */
export const MAX_REVISED = 12;

/** The hard pairs and those that they were taken for: about so many, the hardest first. */
export function revisionOf(hard: HardPair[], others: Iterable<Topic>, most: number): Topic[] {
  const chosen = new Set<Topic>();
  for (const { topic, confusions } of hard) {
    if (chosen.size >= most) break;
    for (const each of [topic, ...confusions.slice(0, 2).map(([other]) => other)]) chosen.add(each);
  }
  // One pair alone would leave nothing to choose.
  for (const topic of others) if (chosen.size < 2) chosen.add(topic);
  return [...chosen];
}

const MAX_LEADERS = 5;

/** The keys of those in front. They are half of the field at most, so that nobody is seen to be last. */
export const leadersOf = ({ works }: Sheet): string[] =>
  [...works]
    .filter(([, { found }]) => found)
    .sort(
      ([, one], [, other]) =>
        other.found - one.found ||
        +other.isFinished - +one.isFinished ||
        one.arrival - other.arrival,
    )
    .slice(0, Math.min(MAX_LEADERS, Math.floor(works.size / 2)))
    .map(([key]) => key);

// How results join an assignment, and leave it.
import { nameKey, type Result } from '../../player/index.js';
import { hashOf } from '../hash.js';
import type { Assignment, Edition } from './types.js';

export type Fate = 'new' | 'known' | 'older' | 'erased';

export const errorsOf = ({ troubles }: Result): number =>
  troubles.reduce((sum, [, errors]) => sum + errors, 0);

/** How far she has got, for the order of a race. */
const distanceOf = ({ reached = '', isFinished }: Result): number =>
  reached.split('2').length + Number(!!isFinished);

/** In version 1, all who shared a phone had one `pupil`, so only the name tells whose it was. */
const checkOf = ({ pupil, name }: Result): string => hashOf(pupil + nameKey(name), 3);

/** What she has played since is not erased: her teacher takes it in by hand, and knowingly. */
export const isErased = ({ erased }: Assignment, result: Result): boolean =>
  erased.some(
    ([pupil, step, check]) =>
      pupil === result.pupil && (result.reached ? result.step <= step : check === checkOf(result)),
  );

const workOf = ({ edition, step, troubles }: Result): string =>
  JSON.stringify([edition, step, troubles]);

const newsOf = ({ edition, name, reached, troubles, isFinished }: Result): string =>
  JSON.stringify([edition, name, reached, troubles, !!isFinished]);

const isSamePerson = (one: Result, other: Result): boolean =>
  one.pupil === other.pupil &&
  (!!(one.reached && other.reached) ||
    nameKey(one.name) === nameKey(other.name) ||
    workOf(one) === workOf(other));

const lead = (one: Result, other: Result): number =>
  +!!one.reached - +!!other.reached || one.step - other.step || errorsOf(one) - errorsOf(other);

export const isLater = (one: Result, other: Result): boolean =>
  isSamePerson(one, other) && lead(one, other) > 0;

/**
 * A result holds all that its pupil has done with its cards on one device, so it replaces an earlier
 * one. Her last for other cards stays, since it may have pairs that these lack.
 */
export function withResult(assignment: Assignment, result: Result): [Assignment, Fate] {
  if (isErased(assignment, result)) return [assignment, 'erased'];
  const { results: all } = assignment;
  const own = all.filter((each) => isSamePerson(each, result));
  const before = own.find(({ edition }) => edition === result.edition);
  const isKnown = before && newsOf(before) === newsOf(result);
  if (before && lead(result, before) < 0) return [assignment, isKnown ? 'known' : 'older'];
  const { name } = own.find((each) => isLater(each, result)) ?? result;
  // They stand in the order in which they got as far as they are, which settles a race.
  const placed =
    before && distanceOf(result) <= distanceOf(before)
      ? all.map((each) => (each === before ? result : each))
      : [...all.filter((each) => each !== before), result];
  const results = placed.map((each) =>
    each === result || own.includes(each) ? { ...each, name } : each,
  );
  return [{ ...assignment, results }, isKnown ? 'known' : 'new'];
}

export const withResults = (assignment: Assignment, results: Result[]): Assignment =>
  results.reduce((soFar, result) => withResult(soFar, result)[0], assignment);

export function without(assignment: Assignment, isGoing: (result: Result) => boolean): Assignment {
  const going = assignment.results.filter(isGoing);
  if (!going.length) return assignment;
  return {
    ...assignment,
    results: assignment.results.filter((result) => !going.includes(result)),
    erased: [
      ...assignment.erased,
      ...going.map((each): [string, number, string] => [each.pupil, each.step, checkOf(each)]),
    ],
    // The log is read again from its start, and what is erased is blanked there on the way.
    heard: undefined,
  };
}

/** Two copies of one assignment. What is here goes first, and what either has erased stays so. */
export function joined(here: Assignment, other: Assignment): Assignment {
  const has = (all: Edition[], { edition }: Edition): boolean =>
    all.some((each) => each.edition === edition);
  const own = here.editions.filter(({ isForeign }) => !isForeign);
  const unknown = other.editions.filter((each) => !has(own, each));
  const kept = here.editions.filter((each) => !has(unknown, each));
  const erased = [
    ...new Map([...other.erased, ...here.erased].map((each) => [`${each}`, each])).values(),
  ];
  const both = {
    ...here,
    // The other has been handed out anew since, if it knows the latest cards of this one and more.
    ...(unknown.includes(other.editions.at(-1)!) && has(other.editions, kept.at(-1)!)
      ? { editions: [...kept, ...unknown], options: other.options, was: other.was }
      : { editions: [...unknown, ...kept] }),
    ...(!here.link && other.link && { keys: other.keys, link: other.link, heard: undefined }),
    erased,
  };
  const results = here.results.filter((result) => !isErased(both, result));
  return withResults({ ...both, results }, other.results);
}

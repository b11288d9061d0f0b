// Classes and assignments as a backup holds them. docs/formats.md has the format.
import { isMark, readHandout, readOptions, type Result } from '../../player/index.js';
import { fieldsOf, readLink, textOf, textsOf, type Unreadable } from '../store/record.js';
import type { Assignment, Class, Classes, Edition, Erased } from './types.js';

const FORMAT = 'memory-game-classes';
const VERSION = 1;

/** The second is a spare copy, so that no one damaged byte can take a year's results. */
export const CLASSES_FILES = ['classes.json', 'classes-spare.json'];

export const writeClasses = (all: Classes): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...all });

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
const isKey = (value: unknown): value is string =>
  typeof value === 'string' && /^[\da-f]{64}$/.test(value);

function check(holds: unknown): asserts holds {
  if (!holds) throw new TypeError();
}

function listOf<Item>(input: unknown, read: (item: unknown) => Item): Item[] {
  check(Array.isArray(input));
  return input.map(read);
}

function readClass(input: unknown): Class {
  const { id, name, list, merged } = fieldsOf(input);
  check(typeof id === 'string' && /^\w+$/.test(id));
  const pairs = listOf(merged, (each): [string, string] => {
    const [alias, real] = textsOf(each);
    check(alias && real);
    return [alias, real];
  });
  return { id, name: textOf(name), list: textsOf(list), merged: pairs };
}

function readEdition(input: unknown): Edition {
  const { edition, pairs: given, ids, isForeign } = fieldsOf(input);
  const handout = readHandout({ mark: edition, edition, pairs: given });
  // A game may have lost all its cards before its codes found an assignment.
  const pairs = typeof handout === 'string' ? [] : handout.pairs;
  check(isMark(edition) && textsOf(ids).length === pairs.length);
  return { edition, pairs, ids: textsOf(ids), ...(isForeign === true && { isForeign }) };
}

function readResult(input: unknown): Result {
  const { mark, edition, pupil, name, step, reached, troubles, isFinished } = fieldsOf(input);
  check(isMark(mark) && isMark(edition) && isMark(pupil) && isCount(step));
  const counts = listOf(troubles, (each) => {
    check(Array.isArray(each) && each.length > 1 && each.every(isCount));
    return each as Result['troubles'][0];
  });
  const more = typeof reached === 'string' && {
    reached,
    ...(isFinished === true && { isFinished }),
  };
  return { mark, edition, pupil, name: textOf(name), step, troubles: counts, ...more };
}

function readErased(input: unknown): Erased {
  const [pupil, step, nameCheck] = listOf(input, (each) => each);
  check(isMark(pupil) && isCount(step));
  return [pupil, step, textOf(nameCheck)];
}

function readAssignment(input: unknown): Assignment {
  const given = fieldsOf(input);
  const { id, date, race } = given;
  const [game, { publicKey, secretKey }] = [fieldsOf(given.game), fieldsOf(given.keys)];
  const editions = listOf(given.editions, readEdition);
  check(isMark(id) && isCount(date) && !isNaN(+new Date(date)) && editions.length);
  const was = Object.entries(fieldsOf(given.was)).map(([row, id]) => [row, textOf(id)]);
  const { n, id: last } = fieldsOf(given.heard);
  return {
    id,
    classId: textOf(given.classId),
    game: { id: textOf(game.id), mark: textOf(game.mark) },
    date,
    options: readOptions(given.options),
    way: readWay(given.way),
    editions,
    results: listOf(given.results, readResult),
    erased: listOf(given.erased, readErased),
    ...(was.length && { was: Object.fromEntries(was) }),
    ...((race === 'waiting' || race === 'on' || race === 'over') && { race }),
    ...(isKey(publicKey) &&
      isKey(secretKey) && { keys: { publicKey, secretKey }, ...readLink(given.link) }),
    ...(isCount(n) && n && { heard: { n, id: textOf(last) } }),
  };
}

/** An option that is empty here switches the game's own off. */
function readWay(input: unknown): Assignment['way'] {
  const off = Object.entries(fieldsOf(input)).filter(([, value]) => value === '');
  return { ...Object.fromEntries(off), ...readOptions(input) };
}

export function readClasses(input: unknown): Classes | Unreadable {
  const { format, version, classes, assignments } = fieldsOf(input);
  if (format === FORMAT && typeof version === 'number' && version > VERSION) return 'newer';
  try {
    check(format === FORMAT && version === VERSION);
    return {
      classes: listOf(classes, readClass),
      assignments: listOf(assignments, readAssignment),
    };
  } catch {
    return 'damaged';
  }
}

// Who is in a class, and under which names.
import { cleanName, nameKey } from '../../player/index.js';
import { oncePer } from '../cache.js';
import type { Class } from './types.js';

export const MAX_PUPILS = 500;

const HEADING =
  /^((first|last|full|given|family|sur|pupil|student)?names?|pupils?|students?|no|nr)$/;

/** Without its number, its mail address and its date of birth. */
const nameIn = (cells: string[]): string =>
  cleanName(
    cells
      .map((cell) => cell.trim().replace(/^(\d+[.):]?|[-*•])\s+|^"|"$/g, ''))
      .filter((cell) => /\p{L}/u.test(cell) && !cell.includes('@'))
      .join(' '),
  );

const isHeading = (cell: string): boolean => HEADING.test(nameKey(cell));

/** A space after a comma is typed, as in "Lee, Ann", and a spreadsheet puts none. */
function rowsOf(text: string): string[][] {
  const lines = text.split(/[\r\n\u2028]+/).filter((line) => !/^\s*(sep=.|```\w*)?\s*$/.test(line));
  if (lines.length === 1 && /[,;、،]/.test(lines[0]!))
    return lines[0]!.split(/[,;、،]/).map((name) => [name]);
  return lines.map((line) => line.split(/[\t;]|,(?! \p{L})/u));
}

/** A name on each line, also from a spreadsheet's columns, or all on one line with commas. */
export function readList(text: string): { names: string[]; repeated: string[] } {
  const rows = rowsOf(text);
  if (rows.length > 1 && rows[0]!.join().split(',').some(isHeading)) rows.shift();
  const [names, repeated] = [new Map<string, string>(), [] as string[]];
  for (const name of rows.map(nameIn).filter(Boolean))
    if (names.has(nameKey(name))) repeated.push(name);
    else names.set(nameKey(name), name);
  return { names: [...names.values()], repeated };
}

/** Gives what tells whose a name is, as a key. */
export const pupilKeys = oncePer(({ merged }: Class): ((name: string) => string) => {
  const known = new Map(merged.map(([alias, name]) => [alias, nameKey(name)]));
  const aliases = new Map([...known].map(([alias, key]) => [nameKey(alias), key]));
  return (name) => {
    if (!known.has(name)) known.set(name, aliases.get(nameKey(name)) ?? nameKey(name));
    return known.get(name)!;
  };
});

/** From now on the first name, and any that stood for it, stand for the second. */
export function withMerger(group: Class, alias: string, name: string): Class {
  const isAlias = (each: string): boolean => nameKey(each) === nameKey(alias);
  const merged = group.merged.map(([from, to]): [string, string] => [
    from,
    isAlias(to) ? name : to,
  ]);
  return {
    ...group,
    list: group.list.filter((each) => !isAlias(each)),
    merged: [...merged, [alias, name]],
  };
}

export function withoutPupil(group: Class, key: string): Class {
  const keyOf = pupilKeys(group);
  return {
    ...group,
    list: group.list.filter((name) => keyOf(name) !== key),
    merged: group.merged.filter(([alias]) => keyOf(alias) !== key),
  };
}

/** The one name on the list that a short one could be: "Emma" for "Emma Schmidt". */
export function likelyName({ list }: Class, typed: string): string | undefined {
  const parts = (name: string): string[] => name.split(/[\s,]+/).map(nameKey);
  const fits = list.filter(
    (name) =>
      parts(typed).every((part) => parts(name).some((each) => each.startsWith(part))) ||
      parts(name).every((part) => parts(typed).includes(part)),
  );
  return fits.length === 1 ? fits[0] : undefined;
}

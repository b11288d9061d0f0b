// The stored form of a game, in a backup and in every download.
// Every later release must open every version that was ever written. See docs/formats.md.
import { isMark, readOptions, type Options } from '../../player/index.js';
import { isToken, readSecret } from '../../relay/client/secret.js';
import { toProject, toRow, type Card, type Project, type Row } from '../project.js';

/** Also the id of the script element that holds the record in a downloaded page. */
export const FORMAT = 'memory-game-maker';
const VERSION = 2;

export interface GameRecord {
  format: typeof FORMAT;
  version: typeof VERSION;
  mark: string;
  options: Options;
  pairs: Partial<Row>[];
}

export type Unreadable = 'newer' | 'damaged';

export const fieldsOf = (input: unknown): Record<string, unknown> => Object(input);

export const textOf = (input: unknown): string => (typeof input === 'string' ? input : '');

export const textsOf = (input: unknown): string[] =>
  Array.isArray(input) ? input.filter((item) => typeof item === 'string') : [];

const isBetween = (value: unknown, least: number, most: number): value is number =>
  typeof value === 'number' && value >= least && value <= most;

/** Unlike the game's own reader, this keeps empty faces and spaces: they are work in progress. */
function readCard(input: unknown): Card {
  const given = fieldsOf(input);
  const card: Card = {};
  for (const name of ['text', 'image', 'alt', 'audio', 'lang', 'whole'] as const)
    if (textOf(given[name])) card[name] = textOf(given[name]);
  if (isBetween(given.ratio, 0.001, 1000)) card.ratio = given.ratio;
  if (given.autoAlt === true) card.autoAlt = true;
  const { x, y, zoom } = fieldsOf(given.crop);
  if (isBetween(x, 0, 1) && isBetween(y, 0, 1) && isBetween(zoom, 1, 10))
    card.crop = { x, y, zoom };
  return card;
}

export function readLink(input: unknown): Pick<Project, 'link'> {
  const { secret: given, owner, shows } = fieldsOf(input);
  const secret = readSecret(given);
  if (!secret || !isToken(owner)) return {};
  return { link: { secret, owner, ...(textOf(shows) && { shows: textOf(shows) }) } };
}

/** For a download, which goes to pupils: it has no list in the making, no results and no keys. */
export const toRecord = ({ mark, rows, options }: Project): GameRecord => ({
  format: FORMAT,
  version: VERSION,
  mark,
  options: readOptions(options),
  pairs: rows.map(({ a, b, c, note }) => ({
    a: readCard(a),
    b: readCard(b),
    ...(Object.keys(readCard(c)).length && { c: readCard(c) }),
    note,
  })),
});

const readPresent = (input: unknown): Pick<Project, 'present'> =>
  input ? { present: readOptions(input) } : {};

const readGroup = (input: unknown): Pick<Project, 'group'> =>
  textOf(input) ? { group: textOf(input) } : {};

/** For a backup, which is the author's own. */
export function toWholeRecord(project: Project): GameRecord & Partial<Project> & { ids: string[] } {
  const { rows, list, seen, link, present, group, codes } = project;
  const ids = rows.map(({ id }) => id);
  // A damaged backup is searched for records that end with their `codes`.
  return {
    ...toRecord(project),
    list,
    seen,
    ids,
    ...readLink(link),
    ...readPresent(present),
    ...readGroup(group),
    codes,
  };
}

/** Those of the rows, if there is one for each. */
function readIds(input: unknown, count: number): string[] {
  const ids = new Set(textsOf(input).filter((id) => /^[\da-f]{12}$/.test(id)));
  return ids.size === count ? [...ids] : [];
}

/** Version 2 only adds to version 1. The addresses of pictures and sounds stay as written. */
export function fromRecord(input: unknown): Project | Unreadable {
  const { format, version, mark, options, pairs, list, seen, ids, link, present, group, codes } =
    fieldsOf(input);
  if (typeof version === 'number' && version > VERSION) return 'newer';
  if (format !== FORMAT || (version !== 1 && version !== 2) || !Array.isArray(pairs))
    return 'damaged';
  const known = readIds(ids, pairs.length);
  return toProject({
    ...(isMark(mark) && { mark }),
    rows: Array.from(pairs, fieldsOf).map(({ a, b, c, note }, at) => ({
      ...toRow({ a: readCard(a), b: readCard(b), c: readCard(c), note: textOf(note) }),
      ...(known[at] && { id: known[at] }),
    })),
    options: readOptions(options),
    list: textOf(list),
    seen: textsOf(seen),
    codes: textsOf(codes),
    ...readLink(link),
    ...readPresent(present),
    ...readGroup(group),
  });
}

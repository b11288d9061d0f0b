import { mediaKind } from '../media.js';
import { type Role, vocabularies } from './column-names.js';
import { fold, languageInflected, languageNamed, languageTag } from './languages.js';
import { filled, type Row } from './rows.js';

export interface Column {
  role: Role;
  lang?: string;
}

/** The columns that a header names, by their index. */
export type Header = (Column | undefined)[];

export interface Table {
  header?: Header;
  /** The header's cells, as written. */
  names?: string[];
  body: Row[];
}

const MAX_NAME_LENGTH = 40;
const MAX_NAMES = 30;

/** Words that may stand beside a name, and are none alone. */
const FILLER =
  /^([1-3ab]|in|of|auf|en|al|em|po|на|по|us|uk|american|british|brazilian|simplified|traditional|язык|мова)$/;

/** Reads a name such as "Term", "Side B", "Deutsch" or "Word (French)". */
function readName(cell: string, vocabulary: Map<string, Role>): Column | undefined {
  if (cell.length > MAX_NAME_LENGTH || mediaKind(cell)) return undefined;
  const name = fold(cell);
  let lang = languageNamed(name);
  if (lang) return { role: 'side', lang };
  const roles: Role[] = [];
  const words = name.replace(/(\D)([12])$/, '$1 $2').split(' ');
  for (const word of words) {
    const role = vocabulary.get(word);
    const named = words.length > 1 && languageInflected(word);
    if (role) roles.push(role);
    else if (named) lang ??= named;
    else if (!FILLER.test(word)) return undefined;
  }
  if (!roles.length && !lang) return undefined;
  return { role: roles.find((role) => role !== 'side') ?? 'side', lang };
}

const isName = (cell: string): boolean =>
  vocabularies.some((vocabulary) => readName(cell, vocabulary));

/** "de,en" and "DE,FR" are headers, but "es,it" is German and English for the same thing. */
function readTags(cells: string[]): Header | undefined {
  const tags = cells.filter(Boolean).slice(0, 2);
  const isSure = tags.some((tag) => /^en$|^[A-Z]{2}$|[-_]/.test(tag)) && tags[0] !== tags[1];
  if (!isSure || tags.length < 2 || !tags.every(languageTag)) return undefined;
  return cells.map((cell) => ({ role: 'side', lang: languageTag(cell) }));
}

/**
 * Reads a row as column names. They must all be in one language and differ in meaning, since
 * "Frage,question" and "Deutsch,German" are pairs to learn.
 */
export function readHeader(row: string[]): Header | undefined {
  const cells = row.slice(0, MAX_NAMES);
  const first = cells.filter(Boolean).slice(0, 2);
  if (first.some((cell) => cell.length > MAX_NAME_LENGTH)) return undefined;
  if (first.length > 1 && fold(first[0]!) === fold(first[1]!)) return undefined;
  // Without a capital, these start a list of opposites or of numbers.
  if (/^(left|first|past|present)$/.test(first[0] ?? '')) return undefined;
  let best: Header | undefined;
  let most = 0;
  for (const vocabulary of vocabularies) {
    const header = cells.map((cell) => (cell ? readName(cell, vocabulary) : undefined));
    const [one, other] = first.map((cell) => header[cells.indexOf(cell)]);
    const known = header.filter(Boolean).length;
    // In a wide table, two names of sides or any three names vouch for those that are unknown.
    const isVouched = known > 2 || header.filter((column) => column?.role === 'side').length > 1;
    const unknown = first.filter((cell) => !header[cells.indexOf(cell)]);
    if (!first.length || (unknown.length && (!isVouched || unknown.some(isName)))) continue;
    if (!header.some((column) => column?.role === 'side' || column?.role === 'media')) continue;
    const isSameLanguage = one?.lang && one.lang === other?.lang;
    if (isSameLanguage && first.every((cell) => languageNamed(fold(cell)))) continue;
    if (known > most) [best, most] = [header, known];
  }
  return best ?? readTags(cells);
}

export const isLanguage = (cell: string): boolean =>
  cell.length <= MAX_NAME_LENGTH && Boolean(languageNamed(fold(cell)));

const hasMedia = ({ cells }: Row): boolean => cells.some(mediaKind);

/** "Photo" above a photo makes a header of its row, whatever the other names are. */
function namesMedia(row: Row, next: Row): boolean {
  const isMediaName = (cell: string): boolean =>
    vocabularies.some((vocabulary) => readName(cell, vocabulary)?.role === 'media');
  const cells = row.cells.slice(0, MAX_NAMES);
  return (
    !hasMedia(row) && cells.some((cell, at) => mediaKind(next.cells[at] ?? '') && isMediaName(cell))
  );
}

/** The row as a header, judged by the row below it too. */
export function headerOf(row: Row, next: Row | undefined): Header | undefined {
  const header = readHeader(row.cells);
  if (row.underlined || (next && namesMedia(row, next))) return header ?? [];
  if (!header || !next) return header;
  // French "image" is "picture".
  const isAllMedia = header.every((column) => !column || column.role === 'media');
  if (isAllMedia && !hasMedia(next)) return undefined;
  // The deck is about languages.
  const below = header.flatMap((column, at) => (column?.lang ? (next.cells[at] ?? '') : []));
  const isAllLanguages = [row, next].every((row) => filled(row).every(isLanguage));
  return isAllLanguages || (below.length > 1 && below.every(isLanguage)) ? undefined : header;
}

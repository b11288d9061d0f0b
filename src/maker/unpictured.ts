// The words that have no picture yet.
import { oncePer } from './cache.js';
import { showsPicture } from './card.js';
import { showsSomething, sidesOf, type Card, type Row, type WithMedia } from './project.js';

const isWord = (card: Card): boolean => !!card.text?.trim() && !showsPicture(card);

const matchesWordsToPictures = oncePer((rows: Row[]) =>
  rows.some(({ a, b }) => [a, b].some(isWord) && [a, b].some(showsPicture)),
);

/** A word that would be matched with itself, in a game whose other words have pictures. */
export function lacksPicture(row: Row, { rows, options }: WithMedia): boolean {
  const [only, other] = sidesOf(options)
    .map((side) => row[side])
    .filter(showsSomething);
  return !!only && !other && isWord(only) && matchesWordsToPictures(rows);
}

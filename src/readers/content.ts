import type { DeckFile } from '../memory/deck/types.js';
import { type Locate, locatePairs } from './media.js';
import type { Warn } from './problems.js';
import { labelsOf } from './table/index.js';
import type { Reading } from './table/types.js';

/** A file's deck, while its warnings are still being collected. */
export type Content = Omit<DeckFile, 'warnings'>;

/** Turns a reading's doubts into warnings, and finds its pictures and sounds. */
export function contentOf(reading: Reading, locate: Locate, warn: Warn): Content {
  for (const doubt of reading.doubts) warn(...doubt);
  const labels = labelsOf(reading);
  return { pairs: locatePairs(reading.pairs, locate), ...(labels && { labels }) };
}

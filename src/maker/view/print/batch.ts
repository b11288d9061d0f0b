// What goes on paper, and how.
import type { Options } from '../../../player/index.js';
import { deckOf, settle } from '../../deck.js';
import { usualPaper } from '../../output/sheets.js';
import { showsSomething, sidesOf, type Card, type Row } from '../../project.js';
import type { Editor } from '../../store/editor.js';

/** A browser takes minutes over thousands of cards, so more pairs are printed in parts. */
const PART = 120;

/** They hold for the visit, from game to game. */
export const settings = {
  isWorksheet: false,
  paper: usualPaper(navigator.language),
  size: 60,
  backs: true,
  saveInk: false,
  key: true,
};

/** Pairs of one game that are printed together. */
export interface Batch {
  editor: Editor;
  rows: Row[];
  /** The place of the first in its game. */
  start: number;
  options: Options;
}

export const countOf = (part: Batch[]): number =>
  part.reduce((sum, { rows }) => sum + rows.length, 0);

/** A game is cut only if it is longer than a part. */
export function partsOf(editors: Editor[]): Batch[][] {
  const parts: Batch[][] = [];
  for (const editor of editors) {
    const all = deckOf(editor.project).rows;
    // Cards are square on paper.
    const options = { ...settle(editor.project), ratio: '1' };
    for (let start = 0; start < all.length; start += PART) {
      const rows = all.slice(start, start + PART);
      if (!parts.length || countOf(parts.at(-1)!) + rows.length > PART) parts.push([]);
      parts.at(-1)!.push({ editor, rows, start, options });
    }
  }
  return parts;
}

/** A row with one card prints it two or three times. */
export function cardsOf(row: Row, options: Options): Card[] {
  const cards = sidesOf(options).map((side) => row[side]);
  const shown = cards.filter(showsSomething);
  return cards.map((_, at) => shown[at] ?? shown[0]!);
}

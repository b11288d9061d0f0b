import { html, type TemplateResult } from 'lit';
import type { Board } from '../engine/board.js';
import type { Play } from '../setup.js';

/** The panel's height with no feature's row in it. It is allowed for, so the board never shifts. */
const BASE_PANEL_EM = 6.6;

/** Holds the board's place while the deck loads. */
export const renderPlaceholder = (expected?: Board): TemplateResult =>
  html`<div class="board">${Array((expected?.pairs ?? 8) * 2).fill(html`<i></i>`)}</div>`;

/** The numbers that the style sheet fits the game with, as declarations. */
export function layoutOf(
  play: Play | undefined,
  expected: Board | undefined,
  rowsEm: number,
): string {
  const { columns = 4, rows = 4 } = play?.game.deal.board ?? expected ?? {};
  const deck = play?.setup.deck;
  const hasNotes = play?.game.deal.tiles.some(({ pair }) => deck!.pairs[pair]!.note);
  const picture = deck?.back ? `--_picture:${deck.back}` : '';
  return `--_columns:${columns};--_rows:${rows};--_panel:${BASE_PANEL_EM + rowsEm};--_spare:${hasNotes ? 3 : 0.8};${picture}`;
}

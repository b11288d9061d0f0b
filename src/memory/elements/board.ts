import { html, noChange, type LitElement } from 'lit';
import { sameItems } from '../../shared/memo.js';
import type { Art } from '../deck/built-in.js';
import { faceOf } from '../deck/deck.js';
import type { Tile } from '../engine/deal.js';
import { statusOf, type Game } from '../engine/rules.js';
import type { View } from '../view.js';
import { keepFocus } from './focus.js';
import { tileForKey } from './keyboard.js';
import { overflowObserver } from './overflow.js';
import { loadPicture } from './pictures.js';
import { buttonOf, createCell, updateCell } from './tile.js';

export interface BoardView {
  /** Does this tile show a text that does not fit it? */
  isTooLong(index: number): boolean;
  /** @param getArt Starts the load of a built-in deck's pictures. */
  render(view: View, getArt: () => Art | undefined): unknown;
  /** Has every tile rendered again. */
  redraw(): void;
}

/** The tiles whose status differs between two moments of one deal. */
const changedTiles = (before: Game, now: Game): number[] =>
  [...before.up, ...now.picks.slice(before.picks.length)].filter(
    (index) => statusOf(before, index) !== statusOf(now, index),
  );

/** Shows the tiles as an ARIA grid. A move renders only the tiles that it changed. */
export function createBoard(host: LitElement, pick: (index: number) => void): BoardView {
  let cells: HTMLElement[] = [];
  /** The game that the cells show, and what else they were last rendered from. */
  let shown: Game;
  let inputs: unknown[] = [];
  /** As shown: fewer than dealt where CSS has had to wrap the board. */
  let columns = 1;
  /** The tile that holds the board's one tab stop. */
  let current = -1;
  let lastClicked: number;
  /** Pictures are loaded once the game has been near the screen. */
  let near = false;
  /** Null for a picture that has been asked for and has not come. */
  let pictures = new Map<Tile, HTMLImageElement | null>();

  const overflow = overflowObserver(() => host.requestUpdate());
  const find = (selector: string): HTMLElement | null => host.renderRoot.querySelector(selector);

  function redraw(): void {
    inputs = [];
    host.requestUpdate();
  }

  function moveTabStop(to: number): void {
    if (to === current) return;
    if (cells[current]) buttonOf(cells[current]!).tabIndex = -1;
    buttonOf(cells[(current = to)]!).tabIndex = 0;
  }

  function refit(): void {
    const grid = find('[role=grid]');
    if (!grid?.clientWidth) return;
    const tracks = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const before = columns;
    columns = Math.min(tracks, shown.deal.board.columns);
    if (columns !== before) redraw();
  }

  /** Makes ready for a new deal, with the cells that there are. */
  function lay({ deal }: Game): void {
    cells = deal.tiles.map((_, index) => cells[index] ?? createCell());
    moveTabStop(0);
    columns = deal.board.columns;
    // A picture that failed is asked for again.
    pictures = new Map([...pictures].filter(([tile, image]) => image && deal.tiles.includes(tile)));
    overflow.disconnect();
    // A new board may wrap differently, in a host of the same size.
    requestAnimationFrame(refit);
  }

  function requestPicture({ setup }: View, tile: Tile): void {
    const face = faceOf(setup.deck, tile);
    if (!face.image || pictures.has(tile)) return;
    pictures.set(tile, null);
    const width = (): number => Math.round((find('[role=grid]')?.clientWidth || 640) / columns);
    loadPicture(face, width, (image) => {
      pictures.set(tile, image);
      if (statusOf(shown, shown.deal.tiles.indexOf(tile)) !== 'down') redraw();
    });
  }

  function renderRows(): unknown {
    const rows: HTMLElement[][] = [];
    cells.forEach((cell, index) => (rows[Math.floor(index / columns)] ??= []).push(cell));
    return rows.map((row) => html`<div role="row">${row}</div>`);
  }

  // A click moves the tab stop too, because Safari gives a clicked button no focus.
  function onPoint({ type, target, detail }: UIEvent): void {
    const button = (target as Element).closest('button');
    if (!button) return;
    moveTabStop(+button.value);
    if (type !== 'click' || (detail > 1 && current === lastClicked)) return;
    pick((lastClicked = current));
  }

  function onKey(event: KeyboardEvent): void {
    const to = tileForKey(event, current, cells.length, columns);
    // A held Enter would pick again and again.
    if (to !== undefined || (event.repeat && event.key === 'Enter')) event.preventDefault();
    if (to !== undefined) buttonOf(cells[to]!).focus();
  }

  function render(view: View, getArt: () => Art | undefined): unknown {
    const { game, setup, words } = view;
    const { deal } = game;
    if (deal !== shown?.deal) lay(game);
    near ||= game.picks.length > 0 || game.preview !== 'none';
    const art = near ? getArt() : undefined;

    const before = inputs;
    inputs = [setup, deal, game.preview, near, art];
    const all = !sameItems(inputs, before);
    for (const index of all ? deal.tiles.keys() : changedTiles(shown, game)) {
      const tile = deal.tiles[index]!;
      const cell = cells[index]!;
      if (near) requestPicture(view, tile);
      updateCell(cell, view, index, { art, image: pictures.get(tile) });
      // An observer reports once on whatever it begins to observe.
      overflow.unobserve(cell);
      if (cell.querySelector('.text')) overflow.observe(cell);
    }
    shown = game;
    // Not before there is a board, which should be painted before any picture is asked for.
    if (all && !near && host.isConnected) approach.observe(host);

    return html`<div
      class="board ${near ? '' : 'far'} ${deal.number ? ['again', 'shuffled'][deal.number % 2] : ''}"
      part="board"
      role="grid"
      aria-label=${words.text('board', { count: deal.tiles.length })}
      @click=${onPoint}
      @keydown=${onKey}
      @focusin=${onPoint}
    >
      ${all ? renderRows() : noChange}
    </div>`;
  }

  // Rendering inside the observer's own callback could raise a "loop" error in the page.
  const resizes = new ResizeObserver(() => requestAnimationFrame(refit));
  const approach = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      near = true;
      approach.disconnect();
      host.requestUpdate();
    },
    { rootMargin: '600px' },
  );
  host.addController({
    hostConnected() {
      resizes.observe(host);
      redraw();
    },
    hostDisconnected() {
      resizes.disconnect();
      approach.disconnect();
      overflow.disconnect();
    },
  });
  // The panel takes it where there is no board.
  keepFocus(host, () => find('[tabindex="0"],.panel')?.focus({ preventScroll: true }));

  return { render, redraw, isTooLong: (index) => !!cells[index]!.querySelector('.long') };
}

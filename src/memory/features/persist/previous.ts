// A kept game never starts from its first board again, so there must be a way back.
import { html } from 'lit';
import type { Board } from '../../engine/board.js';
import { firstDeal, nextBoard, nextDeal, type Deal } from '../../engine/deal.js';
import { newGame } from '../../engine/rules.js';
import type { Play, Setup } from '../../setup.js';
import { nameBoard, type View } from '../../view.js';
import type { Kit } from '../feature.js';
import { lastingNode } from '../node.js';

/** The boards that Next climbs, from the first. */
function climb({ deck: { keys }, board, levels }: Setup): Board[] {
  const boards: Board[] = [];
  let deal: Deal = firstDeal(keys, '', board);
  while (!boards.includes(deal.board)) {
    boards.push(deal.board);
    deal = { ...deal, board: nextBoard(keys, deal, levels) };
  }
  return boards;
}

/** Gives what renders the button, where there is a smaller board to go back to. */
export function previousButton({
  words,
  controller,
}: Kit<{ previous: string }>): (view: View) => Node | undefined {
  const button = lastingNode();
  const climbs = new WeakMap<Setup, Board[]>();

  function previousBoard({ game, setup }: Play): Board | undefined {
    if (!climbs.has(setup)) climbs.set(setup, climb(setup));
    return climbs
      .get(setup)!
      .filter(({ pairs }) => pairs < game.deal.board.pairs)
      .pop();
  }

  function goBack({ detail }: MouseEvent): void {
    const { play } = controller;
    const board = play && previousBoard(play);
    if (!board || detail > 1) return;
    const { game, setup } = play;
    const deal = nextDeal(setup.deck.keys, { ...game.deal, board, home: undefined }, []);
    controller.begin({ ...play, game: newGame(deal, game.rules, !!setup.preview) });
  }

  return (view) => {
    const board = previousBoard(view);
    return (
      board &&
      button(
        html`<button type="button" class="button" part="button previous" @click=${goBack}>
          <span .textContent=${words.text('previous')}></span>
          <small .textContent=${nameBoard(view, board)}></small>
        </button>`,
      )
    );
  };
}

import { faceOf, type Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/types.js';
import type { Game } from '../../engine/rules.js';
import { stateOf } from '../../state.js';
import { seeded } from '../../../shared/random.js';
import { nextPick, type Knowledge, type Skill } from './strategy.js';

/** Leaves out where the unseen tiles lie. Which faces belong together is no secret. */
function knowledgeOf(game: Game, deck: Deck): Knowledge {
  const { tiles } = game.deal;
  const keys = new Map(tiles.map((tile) => [faceOf(deck, tile), tile.shows]));
  const fitting = new Set(tiles.map(({ shows, wants }) => shows + wants));
  return {
    state: stateOf(game, deck, []),
    turned: game.picks.map((index) => ({ index, face: faceOf(deck, tiles[index]!) })),
    fit: (a: Face, b: Face) => fitting.has(keys.get(a)! + keys.get(b)!),
  };
}

const playing =
  (skill: Skill) =>
  (game: Game, deck: Deck): number => {
    // The pick follows from the game alone, so a resumed game goes on just as it would have.
    const random = seeded(`${game.deal.seed}/${game.deal.number}/${game.picks.length}`);
    return nextPick(knowledgeOf(game, deck), skill, random);
  };

export const opponents = {
  easy: playing({ memory: 1, cunning: false }),
  normal: playing({ memory: 4, cunning: false }),
  hard: playing({ memory: Infinity, cunning: true }),
};

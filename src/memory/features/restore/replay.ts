// Reads a saved game. It may be damaged, or come from anywhere.
import { boardOfSize } from '../../engine/board.js';
import { tileOf } from '../../engine/deal.js';
import { newGame, pick, tick, turnBack, type Game } from '../../engine/rules.js';
import { noteBest, recordOf, VERSION, type SavedGame } from '../../record.js';
import type { BestScores, Play } from '../../setup.js';

export type Refusal = 'damaged' | 'newer' | 'deck' | 'options';

const fieldsOf = (record: unknown): Partial<SavedGame> => Object(record) as Partial<SavedGame>;

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

const areCounts = (list: unknown, limit: number): boolean =>
  Array.isArray(list) && [...list].every((value) => isCount(value) && value < limit);

function isValid(saved: SavedGame['game'], deckSize: number): boolean {
  const { seed, deal, columns, rows, tiles, met, preview, picks, elapsed } = saved;
  const wholePairs = (): boolean =>
    new Set(tiles).size === tiles.length && tiles.every((tile) => tiles.includes(tile ^ 1));
  return (
    typeof seed === 'string' &&
    [deal, columns, rows].every(isCount) &&
    areCounts(tiles, deckSize * 2) &&
    tiles.length > 0 &&
    tiles.length <= 2 * (boardOfSize(columns, rows)?.pairs ?? 0) &&
    wholePairs() &&
    areCounts(met, deckSize) &&
    areCounts(picks, tiles.length) &&
    ['none', 'showing', 'shown'].includes(preview) &&
    Number.isFinite(elapsed) &&
    elapsed >= 0
  );
}

function playAgain(saved: SavedGame['game'], { game: { rules }, setup }: Play): Game | 'damaged' {
  const { keys } = setup.deck;
  if (!isValid(Object(saved) as typeof saved, keys.length)) return 'damaged';
  const { seed, columns, rows, met, preview, picks, elapsed } = saved;
  const tiles = saved.tiles.map((tile) => tileOf(keys, tile >> 1, (tile % 2) as 0 | 1));
  const board = { columns, rows, pairs: tiles.length / 2 };
  const deal = { seed, number: saved.deal, board, tiles, met: [...met] };
  let game: Game = { ...newGame(deal, rules), preview };
  for (const index of picks) game = pick(game, index);
  if (game.picks.length !== picks.length) return 'damaged';
  if (picks.length && !saved.open) game = turnBack(game);
  // The tick ends a game whose time had run out.
  return { ...tick(game, elapsed), elapsed };
}

export function isNewer(record: unknown): boolean {
  const { version } = fieldsOf(record);
  return typeof version === 'number' && version > VERSION;
}

/** The game in a record, if it belongs with the deck and options now in play. Else, why not. */
export function replay(record: unknown, play: Play): Game | Refusal {
  const { version, deck, options, game } = fieldsOf(record);
  const current = recordOf(play);
  if (isNewer(record)) return 'newer';
  if (version !== VERSION || !deck || !options) return 'damaged';
  if (deck !== current.deck) return 'deck';
  return options === current.options ? playAgain(game!, play) : 'options';
}

/** Adds a record's best scores to `best`, if they are for the deck with this fingerprint. */
export function takeScores(record: unknown, deck: string, best: BestScores): void {
  const saved = fieldsOf(record);
  if (saved.version !== VERSION || saved.deck !== deck) return;
  for (const [board, score] of Object.entries(Object(saved.best) as object)) {
    if (isCount(score) && score > 0 && /^\d+x\d+$/.test(board)) noteBest(best, board, score);
  }
}

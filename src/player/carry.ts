// Takes a pupil's progress from one edition of a deck to another.
import type { SavedGame } from '../memory/authoring.js';
import { boardOf } from './board.js';
import { ID_LENGTH, idsOf } from './formats/ids.js';
import { mapRounds, type Progress, type Trouble } from './formats/progress.js';
import type { Handout } from './handout.js';

/** The pairs that lay matched on the boards in play. The old cards are gone, so numbers stand in. */
function matchedIn({ games, found }: Progress, { options }: Handout): number[] {
  const pairs = Array.from(found, (_, pair) => ({ a: { text: `${pair}` } }));
  const each = options.triples ? 3 : 2;
  return Object.entries(games as Record<string, SavedGame>).flatMap(([name, record]) => {
    try {
      const { tiles, home } = record.game;
      // The options may have changed too, but a board with `sides` shows by its order.
      const sides = tiles.every((tile, at) => tile % each >= (tiles[at - 1] ?? 0) % each);
      const way = { faceUp: name === 'up', sides, triples: each === 3 };
      const results = home ? [] : boardOf(record, pairs, way).results;
      return results.flatMap((result) => (result.found ? result.pair : []));
    } catch {
      // A damaged board costs no more than itself.
      return [];
    }
  });
}

/** The boards in play, if each of their pairs is still in its place, as after a correction. */
function gamesOn(
  { games }: Progress,
  { options }: Handout,
  move: (pair: number) => number | undefined,
): Progress['games'] | undefined {
  const tiles: unknown[] = Object.values(games).flatMap(
    (record) => Object(Object(record).game).tiles,
  );
  const pairs = tiles.map((tile) => Math.floor(Number(tile) / (options.triples ? 3 : 2)));
  return pairs.every((pair) => move(pair) === pair) ? games : undefined;
}

/**
 * Keeps what is known of each pair that has its old id. Outside an assignment a changed pair is new,
 * since its errors may have been the typo's. Nothing if no pair is known to be the same.
 */
export function carryOver(old: Progress, handout: Handout): Progress | undefined {
  const ids = idsOf(handout);
  const oldIds = Array.from(old.found, (_, at) =>
    old.ids?.slice(at * ID_LENGTH, (at + 1) * ID_LENGTH),
  );
  const placesOf = (list: unknown[]): Map<unknown, number> =>
    new Map(list.map((id, place) => [id, place]));
  const [places, oldPlaces] = [placesOf(ids), placesOf(oldIds)];
  if (!ids.some((id) => oldPlaces.has(id))) return undefined;

  const move = (pair: number): number | undefined => places.get(oldIds[pair]);
  const moveFlags = (flags: string | string[]): string =>
    ids.map((id) => flags[oldPlaces.get(id) ?? -1] ?? '0').join('');
  const staying = handout.options.results ? gamesOn(old, handout, move) : undefined;
  const found = [...old.found];
  if (!staying) for (const pair of matchedIn(old, handout)) found[pair] = '1';

  let { slips } = old;
  const troubles: Trouble[] = [];
  for (const [pair, errors, ...others] of old.troubles) {
    const place = move(pair);
    const spared = old.rounds?.spared?.filter((each) => each === pair).length ?? 0;
    if (place === undefined) slips = Math.max(slips - errors + spared, 0);
    else troubles.push([place, errors, ...others.flatMap((other) => move(other) ?? [])]);
  }
  return {
    ...old,
    edition: handout.edition,
    ids: ids.join(''),
    found: moveFlags(found),
    earlier: old.earlier && moveFlags(old.earlier),
    reached: old.reached && moveFlags(old.reached),
    troubles,
    // The errors of earlier passes are among the troubles, but not among the slips.
    slips: old.earlier ? old.slips : slips,
    rounds: mapRounds(old.rounds, (pairs) => pairs.flatMap((pair) => move(pair) ?? [])),
    counted: staying ? old.counted : [],
    games: staying ?? {},
  };
}

import { library } from '../store/library.js';
import type { Summary } from '../store/summary.js';
import { loadRoom } from './loading.js';

/** Of these deleted games, those that alone can still stop a link. */
export function lastHolders(going: Summary[]): Summary[] {
  const staying = library.games.filter(({ isDeleted }) => !isDeleted);
  return going.filter(({ secret }) => secret && !staying.some((game) => game.secret === secret));
}

/** Stops these games' links. Gives the games whose links may still work. */
export async function stopLinks(games: Summary[]): Promise<Summary[]> {
  const unstopped: Summary[] = [];
  for (const game of games) {
    try {
      await (await loadRoom()).remove((await library.read(game.id))!.project.link!);
    } catch {
      unstopped.push(game);
    }
  }
  return unstopped;
}

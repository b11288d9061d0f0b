// The order and the groups in which the library shows its games.
import type { Summary } from './summary.js';

export const ORDERS = ['byDate', 'byTitle', 'byPairs'] as const;
export type Order = (typeof ORDERS)[number];

/** Games in no group come first, since a new one is among them. "Week 2" comes before "Week 10". */
export function arrange(games: Summary[], order: Order, lang: string): [string, Summary[]][] {
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const orders: Record<Order, (one: Summary, other: Summary) => number> = {
    byDate: (one, other) => other.changed - one.changed,
    byTitle: (one, other) => +!one.title - +!other.title || compare(one.title, other.title),
    byPairs: (one, other) => other.pairs - one.pairs,
  };
  const groups = new Map<string, Summary[]>();
  for (const game of [...games].sort(orders[order])) {
    const name = game.group ?? '';
    if (!groups.get(name)?.push(game)) groups.set(name, [game]);
  }
  return [...groups].sort(([one], [other]) => compare(one, other));
}

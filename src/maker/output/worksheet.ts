// Which pairs are on each page of a worksheet, and in what order.
import { seeded, shuffle } from '../../shared/random.js';

export interface Page<Pair> {
  pairs: Pair[];
  /** For each column, from the top: the place of each pair in `pairs`. */
  columns: number[][];
}

/**
 * The pages are about equally full, and no answer stands opposite its question.
 * @param seed The same one gives the same pages, so that a key printed later still fits.
 */
export function worksheetOf<Pair>(
  all: Pair[],
  most: number,
  sides: number,
  seed: string,
): Page<Pair>[] {
  const random = seeded(seed);
  const mixed = shuffle(all, random);
  const count = Math.ceil(all.length / most);
  const startOf = (page: number): number => Math.ceil((page * all.length) / count);
  return Array.from({ length: count }, (_, page) => {
    const pairs = mixed.slice(startOf(page), startOf(page + 1));
    const columns: number[][] = [];
    while (columns.length < sides) {
      const order = shuffle([...pairs.keys()], random);
      const isOpposite = order.some((pair, at) => pair === columns.at(-1)?.[at]);
      if (!isOpposite || pairs.length < 2) columns.push(order);
    }
    return { pairs, columns };
  });
}

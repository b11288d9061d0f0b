import { toProblem } from './bug.js';
import type { Problem } from './problem.js';

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, at) => Object.is(item, b[at]));

/** Works a value out anew only when its inputs change. What is thrown becomes the value. */
export function memo<T>(): (inputs: unknown[], compute: () => T | Problem) => T | Problem {
  let last: unknown[] = [];
  let value: T | Problem;
  return (inputs, compute) => {
    if (sameItems(inputs, last)) return value;
    last = inputs;
    try {
      value = compute();
    } catch (error) {
      value = toProblem(error);
    }
    return value;
  };
}

import { Problem } from './problem.js';

/** Whatever is thrown and is no Problem is a bug of ours, and must not be blamed on the input. */
export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  console.error(error);
  return new Problem('unexpected', { detail: String(error) });
}

import { toProblem } from './bug.js';
import { Problem } from './problem.js';

/** A request that shows no progress for this long has stalled. */
export const PATIENCE_SECONDS = 10;

/** Starts the wait anew, and names what is being waited for. */
export type Progress = (name: string) => void;

/** Something that is being fetched. A stall is a problem only until the answer comes. */
export interface Load<T> {
  value?: T;
  problem?: Problem;
  /** Set while there is neither a value nor a problem, and resolves when there is. */
  pending?: Promise<void>;
  /** Whether it has ever answered, failed or stalled. What a game can do without, it awaits once. */
  tried?: boolean;
  /** Asks again. An earlier request that is still open may yet be the one that answers. */
  start(): void;
}

export function startLoad<T>(
  request: (progress: Progress) => Promise<T>,
  changed: () => void,
): Load<T> {
  const load: Load<T> = {
    start() {
      load.problem = undefined;
      load.pending = new Promise((resolve) => {
        let timer: number;
        const settle = (problem?: Problem): void => {
          clearTimeout(timer);
          if (problem) problem.canRetry = true;
          load.problem = load.value ? undefined : problem;
          load.tried = true;
          load.pending = undefined;
          changed();
          resolve();
        };
        const progress: Progress = (name) => {
          const stall = (): void =>
            settle(new Problem('stalled', { name, seconds: PATIENCE_SECONDS }));
          clearTimeout(timer);
          timer = setTimeout(stall, PATIENCE_SECONDS * 1000);
        };
        request(progress).then(
          (value) => {
            load.value = value;
            settle();
          },
          (error) => settle(toProblem(error)),
        );
      });
    },
  };
  load.start();
  return load;
}

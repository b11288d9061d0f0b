import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE } from './pages.js';

/** Gives what `read` gives, once that is truthy. Until then it may also throw. */
export async function poll(read, what = read) {
  let cause;
  for (const deadline = Date.now() + 2 * PATIENCE; Date.now() < deadline; await sleep(100)) {
    try {
      const value = await read();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`It never came true: ${what}\n${cause?.message ?? ''}`, { cause });
}

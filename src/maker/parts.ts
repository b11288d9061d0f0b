import { inTime } from './request.js';
import { refusal } from './words/index.js';

/** Waits for an `import()`, and names it if it does not come. */
export const loadPart = <Part>(name: string, part: Promise<Part>): Promise<Part> =>
  inTime(part).catch(() => {
    throw refusal('partFailed', { name });
  });

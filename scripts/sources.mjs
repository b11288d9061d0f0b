import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The files below a folder whose names match, in a fixed order. */
export const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file))
    .sort();

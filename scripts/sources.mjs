import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The files below a folder whose names match, in a fixed order. */
export const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file))
    .sort();

/** Every file below a folder, by the name that a zip of the folder would give it. */
export const namesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();

/** A few letters that change with a file's content. */
export const versionOf = (content) =>
  createHash('sha256').update(content).digest('hex').slice(0, 8);

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

export function writeJson(folder, name, value) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}`, JSON.stringify(value));
}

// Leaves out of a one-file game's script what such a game cannot use: its deck is data in the page.
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const READERS = /src[\\/]memory[\\/]deck[\\/]file\.ts$/;
const LANGUAGE = /src[\\/]languages[\\/][a-z]{2}\.ts$/;

/** From `lib/`, which is built first. */
const built = (path) => import(pathToFileURL(resolve('lib', path)));

export const withoutReaders = {
  name: 'without-readers',
  outputOptions(options) {
    const packs = Object.entries(options.manualChunks);
    const kept = packs.filter(([name]) => !['archive', 'office'].includes(name));
    return { ...options, manualChunks: Object.fromEntries(kept) };
  },
  async load(id) {
    if (READERS.test(id)) return 'export const unused = true;';
    if (!LANGUAGE.test(id)) return null;
    const { fileMessages } = await built('readers/messages.js');
    const { memory } = await built(`languages/${basename(id, '.ts')}.js`);
    const kept = Object.entries(memory).filter(([key]) => !(key in fileMessages));
    return `export const memory = ${JSON.stringify(Object.fromEntries(kept))};`;
  },
};

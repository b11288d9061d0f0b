// The files that scripts/emoji.mjs writes. Each is fetched when it is first needed.
import { fetchBlob } from '../request.js';
import { refusal } from '../words/index.js';

export type Named = [emoji: string, name: string, ...keywords: string[]];

const parts = new Map<string, Promise<unknown>>();

async function fetchJson(name: string): Promise<unknown> {
  try {
    return JSON.parse(await (await fetchBlob(`emoji/${name}.json`))!.text());
  } catch {
    // The next try asks again.
    parts.delete(name);
    throw refusal('partFailed', { name: `${name}.json` });
  }
}

export function fetchPart<Part>(name: string): Promise<Part> {
  if (!parts.has(name)) parts.set(name, fetchJson(name));
  return parts.get(name) as Promise<Part>;
}

export const loadNames = (lang: string): Promise<Named[]> => fetchPart(lang);

export const partsInUse = (): string[] => [...parts.keys()];

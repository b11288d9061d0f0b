import { makePair, readPairs } from '../memory/deck/pairs.js';
import { type Content, fieldsOf, readH5p } from './h5p.js';
import { cellFace, type Locate, locateFace } from './media.js';
import { problem, shorten, type Warn } from './problems.js';

/** How JSON starts, and a list such as "[ə], schwa" or "{1, 2}; a set" does not. */
const JSON_START = /^(\[\s*["'[{]|[[{] *(\n|$)|{\s*(["']|\w+ *:))/;

/** The text as JSON, or nothing if it was not meant as JSON. */
export function parseJson(text: string): object | undefined {
  // Some programs write a comment above it.
  const source = text.trim().replace(/^(\/\/.*\n){1,20}(?=[[{])/, '');
  if (!/^[[{]/.test(source)) return undefined;
  try {
    return JSON.parse(source) as object;
  } catch (error) {
    if (!JSON_START.test(source.slice(0, 1000))) return undefined;
    throw problem('fileBadJson', { detail: shorten((error as Error).message) });
  }
}

/** A bare string is read like a cell, so it may name a picture or a sound. */
const asCell = (side: unknown): unknown =>
  typeof side === 'string' ? cellFace(side.trim()) : side;

function withCells(item: unknown): unknown {
  if (Array.isArray(item)) return item.map(asCell);
  const { a, b, c, note } = fieldsOf(item);
  return a == null ? asCell(item) : { a: asCell(a), b: asCell(b), c: asCell(c), note };
}

export function readJson(json: object, locate: Locate, warn: Warn, tilesEach: number): Content {
  const list = Array.isArray(json) ? json : fieldsOf(json).pairs;
  if (!Array.isArray(list)) return readH5p(json, locate, warn);
  const pairs = readPairs(list.map(withCells), tilesEach).flatMap(({ a, b, c, note }) => {
    const faces = [a, b, c].flatMap((face) => (face ? [locateFace(face, locate)] : []));
    return faces.every(Boolean) ? makePair(faces, note) : [];
  });
  return { pairs };
}

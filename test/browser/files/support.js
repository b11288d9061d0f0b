import { expect } from '@open-wc/testing';
import { readDeck } from '../../../src/readers/index.ts';

export const DECKS = new URL('../../fixtures/decks/', import.meta.url).href;

export const loaders = {
  loadArchive: () => import('../../../src/readers/archive.ts'),
  loadOffice: () => import('../../../src/readers/office/index.ts'),
};

export const utf8 = (text) => new TextEncoder().encode(text);

export function utf16(text, littleEndian) {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++)
    view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
  return new Uint8Array(view.buffer);
}

/** Encodes in a code page of one byte a letter. */
export function legacy(text, encoding) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, n) => n));
  expect([...text].filter((letter) => !letters.includes(letter))).to.eql([]);
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

export const sample = async (name) =>
  new Uint8Array(await (await fetch(DECKS + name)).arrayBuffer());

export const read = (file, base, choices) =>
  readDeck(typeof file === 'string' ? utf8(file) : file, { base, ...loaders, ...choices });

/** A deck in brief: each pair as `a⇄b`, with `⇄note` after it, and each warning with its values. */
export function brief({ pairs, warnings }) {
  const face = ({ text, image, audio, alt, lang }) =>
    [text, image && `🖼${image}`, audio && `🔊${audio}`, alt && `(${alt})`, lang && `@${lang}`].join(
      '',
    );
  return [
    ...pairs.map(({ a, b, note }) => [face(a), b && face(b), note].filter(Boolean).join('⇄')),
    ...warnings.map(({ code, values }) => ['!', code, ...Object.values(values)].join(' ')),
  ];
}

/** One test for each `[name, file, ...brief]`. */
export function readsAs(cases) {
  for (const [name, file, ...expected] of cases) {
    it(name, async () => expect(brief(await read(file))).to.eql(expected));
  }
}

/** The Problem that a read is refused with. Each gap in its message must have a value. */
export async function refusal(reading) {
  const problem = await reading.then(
    (deck) => expect.fail(`It was read as ${JSON.stringify(brief(deck))}`),
    (error) => error,
  );
  expect(problem.code, problem.stack).to.be.a('string');
  for (const [, gap] of problem.message.matchAll(/{(\w+)}/g)) {
    expect(problem.values).to.have.property(gap);
  }
  return problem;
}

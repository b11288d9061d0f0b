// Takes the travel deck's pictures out of the art package, as data that needs no HTML parser
// in the page: Trusted Types would block one.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { transform } from 'esbuild';
import { parseFragment } from 'parse5';

const require = createRequire(import.meta.url);

const shape = ({ tagName, attrs, childNodes }) => [
  tagName,
  Object.fromEntries(attrs.map(({ name, value }) => [name, value])),
  ...childNodes.map(shape),
];

export async function writeTravelShapes() {
  const { icons } = require('@iconify-json/fluent-emoji-flat/icons.json');
  const names = require('@iconify-json/fluent-emoji-flat/chars.json');
  const { code } = await transform(readFileSync('src/art/travel/names.ts', 'utf8'), {
    loader: 'ts',
  });
  const { pictureNames } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

  const shapes = Object.keys(pictureNames).map((emoji) => {
    const point = emoji.codePointAt(0).toString(16);
    const { body } = icons[names[point] ?? names[`${point}-fe0f`]];
    return [emoji, shape(parseFragment(`<svg viewBox="0 0 32 32">${body}</svg>`).childNodes[0])];
  });

  writeFileSync(
    'src/art/travel/shapes.ts',
    `// Generated from Fluent Emoji, © Microsoft Corporation, MIT licence: see dist/LICENSES.txt.
import type { Shape } from '../shape.js';
export const shapes: Record<string, Shape> = ${JSON.stringify(Object.fromEntries(shapes))};
`,
  );
}

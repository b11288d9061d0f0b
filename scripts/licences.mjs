import { readFileSync, writeFileSync } from 'node:fs';

const read = (file) => readFileSync(file, 'utf8').trim();

/** Writes the notices for everything that the classic scripts contain. */
export function writeLicences() {
  const own = read('LICENSE');
  const notices = {
    'memory-game-element': own,
    // The art package names its licence and author, but holds no licence file.
    'Fluent Emoji (the travel pictures), https://github.com/microsoft/fluentui-emoji': own.replace(
      /^Copyright.*$/m,
      'Copyright (c) Microsoft Corporation.',
    ),
    Lit: read('node_modules/lit/LICENSE'),
    'd3-dsv': read('node_modules/d3-dsv/LICENSE'),
    fflate: read('node_modules/fflate/LICENSE'),
    numfmt: read('node_modules/numfmt/LICENSE'),
    saxen: read('node_modules/saxen/LICENSE'),
    Temml: read('node_modules/temml/LICENSE'),
  };
  const sections = Object.entries(notices).map(([name, text]) => `== ${name} ==\n\n${text}\n`);
  writeFileSync('dist/LICENSES.txt', sections.join('\n'));
}

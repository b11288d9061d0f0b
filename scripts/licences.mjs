import { readFileSync, writeFileSync } from 'node:fs';

const read = (file) => readFileSync(file, 'utf8').trim();

function write(file, notices) {
  const sections = Object.entries(notices).map(([name, text]) => `== ${name} ==\n\n${text}\n`);
  writeFileSync(file, sections.join('\n'));
}

/** Writes the notices for everything that the classic scripts and the maker contain. */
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
  write('dist/LICENSES.txt', notices);
  write('site/maker/LICENSES.txt', {
    ...notices,
    idb: read('node_modules/idb/LICENSE'),
    'lean-qr': read('node_modules/lean-qr/LICENSE'),
    '@noble/hashes': read('node_modules/@noble/hashes/LICENSE'),
    'Unicode CLDR (the names of emoji)': read('node_modules/cldr-annotations-full/LICENSE'),
    'unicode-emoji-json': read('node_modules/unicode-emoji-json/LICENSE'),
  });
}

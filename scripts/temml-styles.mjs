// Temml's style sheet as a module, since a shadow root cannot count on a link in the page.
import { readFileSync, writeFileSync } from 'node:fs';
import { transform } from 'lightningcss';

export function writeTemmlStyles() {
  const { code } = transform({
    filename: 'Temml-Local.css',
    code: readFileSync('node_modules/temml/dist/Temml-Local.css'),
    minify: true,
    // With an old target, prefixes are kept.
    targets: { safari: 15 << 16, chrome: 109 << 16 },
    visitor: {
      // Its one font is for script capitals and primes, and would be one more file to fetch.
      Rule: { 'font-face': () => [] },
    },
  });
  const sheet = `${code}`.replaceAll('font-family:Temml', 'font-family:inherit');
  writeFileSync(
    'src/memory/features/math/temml-styles.ts',
    `// Generated from Temml, © Ron Kok, MIT licence: see dist/LICENSES.txt.
export const temmlStyles: string = ${JSON.stringify(sheet)};
`,
  );
}

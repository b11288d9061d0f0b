import { attributesOf, isSet, propertiesOf, type Options } from '../options.js';
import { FORMAT, type GameRecord } from '../store/record.js';

/** For text and attributes, in HTML and in XML. XML cannot hold control characters at all. */
export const escapeText = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * `</script` would end the element, and `<!--` could keep it from ending. In a script both stand
 * only in strings and patterns, where these spellings mean the same.
 */
const escapeScript = (code: string): string =>
  code.replace(/<\/(script)/gi, '<\\/$1').replaceAll('<!--', '<!\\x2d-');

export const titleOf = ({ heading }: Options): string => heading?.trim() || 'Memory';

const declarations = (options: Options): string =>
  propertiesOf(options)
    .filter(isSet)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');

function gameTag(options: Options, more: [string, string][] = []): string {
  const attributes = [...more, ...attributesOf({ lang: 'en', ...options })]
    .filter(isSet)
    .map(([name, value]) => ` ${name}="${escapeText(value)}"`);
  return `<memory-game${attributes.join('')}></memory-game>`;
}

/** What to paste into a page that stands beside the unzipped folder. */
export const snippet = (options: Options, folder: string): string =>
  `<script src="${folder}/memory-game.all.js"></script>\n` +
  gameTag(options, [
    ['src', `${folder}/deck.json`],
    ['style', declarations(options)],
  ]);

export const styleSheet = (options: Options): string => `:root { color-scheme: light dark }
body { margin: 0; background: #fbf7f0; color: #1d2a2e; font-family: system-ui, sans-serif }
main { max-width: 60rem; margin: auto; padding: 0.75rem }
h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%) }
memory-game { ${declarations(options)} }
@media (prefers-color-scheme: dark) { body { background: #14191c; color: #ecf1f2 } }
`;

/** The tag that puts a file's text inside a page. */
export function inlined(name: string, text: string): string {
  if (name.endsWith('.css')) return `<style>\n${text}</style>`;
  const type = name.endsWith('.js') ? '' : ` type="text/plain" id="${name}"`;
  return `<script${type}>\n${escapeScript(text)}</script>`;
}

/** The tag that loads a file from beside a page. */
export function linked(name: string): string {
  if (name.endsWith('.js')) return `<script src="${name}"></script>`;
  return `<link rel="${name.endsWith('.css') ? 'stylesheet' : 'license'}" href="${name}">`;
}

/** The page of all three downloads. It plays its record with `options`, which may differ from it. */
export function page(
  record: GameRecord,
  options: Options,
  head: string[],
  scripts: string[],
): string {
  const title = escapeText(titleOf(options));
  const json = JSON.stringify(record).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${escapeText(options.lang || 'en')}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${head.join('\n')}
</head>
<body>
<main>
<h1>${title}</h1>
${gameTag(options)}
<noscript lang="en">This game needs JavaScript. Open the file in a web browser.</noscript>
</main>
<script type="application/json" id="${FORMAT}">${json}</script>
${scripts.join('\n')}
</body>
</html>
`;
}

// The page of all three downloads.
import { chooseLanguage, directionOf } from '../../i18n/languages.js';
import { wordsIn } from '../../i18n/words.js';
import type { Face } from '../../memory/authoring.js';
import {
  downloadEnglish,
  facesOf,
  HANDOUT_ID,
  gameEnglish,
  type Handout,
} from '../../player/index.js';
import { FORMAT, type GameRecord } from '../store/record.js';
import { escapeText, jsonTag } from './markup.js';

export interface Page {
  /** What plays, and what the maker opens again. They may differ in their options. */
  handout: Handout;
  record: GameRecord;
  words: object;
  /** What to load for each picture and sound. */
  sources: Map<string, string>;
  /** The address of a page that plays this file, where it cannot play by itself. */
  opener?: string;
  head: string[];
  scripts: string[];
}

/** The pairs, for a preview that runs no script. The player takes its media from here. */
function pairTable({ handout, sources }: Page): string {
  const left = new Map(sources);
  function media(address: string | undefined, kind: 'img' | 'audio', alt = ''): string {
    const source = left.get(address!);
    // A second copy would double its weight.
    if (!source) return address && kind === 'img' ? `${escapeText(alt)} ` : '';
    left.delete(address!);
    const rest =
      kind === 'img'
        ? `alt="${escapeText(alt)}" loading="lazy">`
        : 'controls preload="none"></audio>';
    return `<${kind} data-media="${address}" src="${source}" ${rest}`;
  }
  const cell = ({ text = '', image, alt, audio }: Face): string =>
    `<td dir="auto">${media(image, 'img', alt)}${media(audio, 'audio')}${escapeText(text)}`;
  const rows = handout.pairs.map((pair) => `<tr>${facesOf(pair).map(cell).join('')}`);
  const unseen = [...sources.keys()].map((address) => media(address, 'img'));
  return `<table>\n${rows.join('\n')}\n</table>\n<div hidden>${unseen.join('')}</div>`;
}

export function writePage(page: Page): string {
  const { handout, record, words, opener, head, scripts } = page;
  const lang = chooseLanguage([handout.options.lang]);
  const say = wordsIn(lang, { ...gameEnglish, ...downloadEnglish }, words);
  const title = escapeText(handout.options.heading?.trim() || say('title'));
  const link = opener && `<a href="${escapeText(opener)}">${escapeText(opener)}</a>`;
  const way = link ? `<p>${escapeText(say('noScriptHere'))} ${link}</p>\n` : '';
  return `<!doctype html>
<html lang="${lang}" dir="${directionOf(lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${head.join('\n')}
</head>
<body>
<main>
<h1>${title}</h1>
<div id="pairs">
<div class="warning">
${way}<p>${escapeText(say('noScript'))}</p>
</div>
${pairTable(page)}
</div>
</main>
${jsonTag(FORMAT, record)}
${jsonTag(HANDOUT_ID, { handout, words })}
${scripts.join('\n')}
</body>
</html>
`;
}

// What the maker finds pictures by, and makes its ready-made games from.
import { readFileSync } from 'node:fs';
import { addPackage } from './licences.mjs';
import { readJson, writeJson } from './sources.mjs';

/** A newer emoji would be an empty box on a school's older tablets. */
const NEWEST_EMOJI = 13;
/** A search for "hand" may be on a projector. */
const RUDE = '🖕';
const PACKAGES = 'node_modules';
const FOLDER = 'site/maker/emoji';

const LANGUAGES = readJson('src/maker/input/column-languages.json');

const EMOJI = Object.entries(readJson(`${PACKAGES}/unicode-emoji-json/data-by-emoji.json`))
  .filter(([sign, data]) => data.emoji_version <= NEWEST_EMOJI && sign !== RUDE)
  .map(([sign]) => sign);

/** CLDR describes a picture ("red apple"), where a child learns a word. These are model-chosen. */
const PLAIN_NAMES = readJson('scripts/plain-names.json');

/** Every emoji, its name, and its keywords. */
export function namesIn(lang) {
  const file = `${PACKAGES}/cldr-annotations-full/annotations/${lang}/annotations.json`;
  const { annotations } = readJson(file).annotations;
  const plain = new Map(PLAIN_NAMES[lang].split(', ').map((entry) => entry.split(/ (.+)/)));
  const entries = EMOJI.flatMap((sign) => {
    const { tts, default: keywords = [] } = annotations[sign.replaceAll('\ufe0f', '')] ?? {};
    return tts ? [[sign, ...new Set([plain.get(sign) ?? tts[0], tts[0], ...keywords])]] : [];
  });
  if (entries.length < 1000) throw new Error(`CLDR has too few emoji names for ${lang}.`);
  return entries;
}

/** The words of a language's names, by which the maker recognises it. */
export function vocabularyOf(entries, lang) {
  const words = entries.flatMap(
    ([, name]) => name.toLocaleLowerCase(lang).match(/[\p{L}\p{M}]+/gu) ?? [],
  );
  return [...new Set(words)].sort().join(' ');
}

/** With a margin and an outline, since some flags are as white as a tile. */
function drawFlag(code) {
  const flag = readFileSync(`${PACKAGES}/flag-icons/flags/4x3/${code.toLowerCase()}.svg`, 'utf8');
  const size = 'width="640" height="480"';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="560" viewBox="-40 -40 720 560">
    ${flag.replace('<svg ', `<svg ${size} `)}
    <rect ${size} fill="none" stroke="#858f92" stroke-width="5"/></svg>`;
}

/** Node has CLDR's names of countries in every language, which a browser may not. */
export function flags() {
  const codes = Object.values(readJson('src/maker/ready/countries.json')).join(' ').split(' ');
  const namesOf = (code) =>
    LANGUAGES.map((lang) => [lang, new Intl.DisplayNames(lang, { type: 'region' }).of(code)]);
  return Object.fromEntries(
    codes.map((code) => [code, { svg: drawFlag(code), names: Object.fromEntries(namesOf(code)) }]),
  );
}

export function writeEmojiNames() {
  for (const name of ['unicode-emoji-json', 'cldr-annotations-full']) addPackage(name, FOLDER);
  addPackage('flag-icons', `${FOLDER}/flags.json`);
  const vocabularies = {};
  for (const lang of LANGUAGES) {
    const entries = namesIn(lang);
    writeJson(FOLDER, `${lang}.json`, entries);
    vocabularies[lang] = vocabularyOf(entries, lang);
  }
  writeJson(FOLDER, 'vocabularies.json', vocabularies);
  writeJson(FOLDER, 'flags.json', flags());
}

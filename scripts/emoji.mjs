// The emoji's names, which the maker finds pictures by.
import { readFileSync } from 'node:fs';
import { addPackage } from './licences.mjs';
import { readJson, writeJson } from './sources.mjs';

/** A newer emoji would be an empty box on a school's older tablets. */
const NEWEST_EMOJI = 13;
const PACKAGES = 'node_modules';

/** For each language of a column: every emoji, its name, and its keywords. */
export function writeEmojiNames() {
  for (const name of ['unicode-emoji-json', 'cldr-annotations-full'])
    addPackage(name, 'site/maker/emoji');
  const all = Object.entries(readJson(`${PACKAGES}/unicode-emoji-json/data-by-emoji.json`));
  const emoji = all.filter(([, data]) => data.emoji_version <= NEWEST_EMOJI).map(([sign]) => sign);
  for (const lang of readJson('src/maker/input/column-languages.json')) {
    const file = `${PACKAGES}/cldr-annotations-full/annotations/${lang}/annotations.json`;
    const { annotations } = readJson(file).annotations;
    const entries = emoji.flatMap((sign) => {
      const { tts, default: keywords = [] } = annotations[sign.replaceAll('\ufe0f', '')] ?? {};
      return tts ? [[sign, tts[0], ...keywords]] : [];
    });
    if (entries.length < 1000) throw new Error(`CLDR has too few emoji names for ${lang}.`);
    writeJson('site/maker/emoji', `${lang}.json`, entries);
  }
  addPackage('flag-icons', 'site/maker/emoji/flags.json');
  writeJson('site/maker/emoji', 'flags.json', flags());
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
    readJson('src/maker/input/column-languages.json').map((lang) => [
      lang,
      new Intl.DisplayNames(lang, { type: 'region' }).of(code),
    ]);
  return Object.fromEntries(
    codes.map((code) => [code, { svg: drawFlag(code), names: Object.fromEntries(namesOf(code)) }]),
  );
}

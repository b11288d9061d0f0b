// The emoji's names, which the maker finds pictures by.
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
}

// Holds every translation to its English.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { cardNames } from '../../../src/art/cards/names.ts';
import { pictureNames } from '../../../src/art/travel/names.ts';
import { LANGUAGES } from '../../../src/i18n/languages.ts';
import { english as maker } from '../../../src/maker/words/english/index.ts';
import { english as game } from '../../../src/memory/all-messages.ts';
import { english as player } from '../../../src/player/english.ts';
import { downloadEnglish as download } from '../../../src/player/words/download.ts';
import { linkEnglish as link } from '../../../src/player/words/link.ts';
import { pupilEnglish as pupil } from '../../../src/player/words/pupil.ts';
import { english as together } from '../../../src/player/together/english.ts';
import { english as seven } from '../../../src/seven/messages.ts';

const FOLDER = new URL('../../../src/i18n/', import.meta.url);
const ENGLISH = { game, seven, player, download, link, pupil, together, maker };
const TRANSLATED = LANGUAGES.filter((code) => code !== 'en');

/** In these, a noun after a number never changes. */
const UNINFLECTED = ['ja', 'ko', 'tr', 'zh'];

/** What an author would type or search for. */
const CODE =
  /\S+="\{value\}"|"\w+"|\[text, text\]|\{a, b\}|\bpacks\b|file:\/\/|content\.json|\.h5p|https|UTF-8|CORS|CSV|JSON|H5P/g;

const WHOLE_NUMBERS = [...Array(1200).keys()];
/** Several languages have a form for millions. Only a game counts that far. */
const MILLIONS = { game: [1e6, 2e6], seven: [1e6, 2e6] };

const read = (code, file) => JSON.parse(readFileSync(new URL(`${code}/${file}.json`, FOLDER)));
const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const gapsOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const without = (all, some) => all.filter((each) => !some.includes(each));
const repeated = (names) => names.filter((name, at) => names.indexOf(name) !== at);

it('every folder of translations is in the list of languages', () => {
  const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((each) => each.isDirectory());
  assert.deepEqual(folders.map(({ name }) => name).sort(), TRANSLATED.toSorted());
});

for (const code of TRANSLATED) {
  const rules = new Intl.PluralRules(code);
  const usual = WHOLE_NUMBERS.map((count) => rules.select(count));
  /** A form for just one number, such as the Arabic dual, may say that number in words. */
  const impliesCount = (form) => usual.filter((each) => each === form).length === 1;

  for (const [file, english] of Object.entries(ENGLISH)) {
    describe(`${code}/${file}.json`, () => {
      const translation = read(code, file);
      const keys = Object.keys(english).filter((key) => key in translation);

      it('has the keys of the English', () => {
        const missing = without(Object.keys(english), keys);
        const extra = without(Object.keys(translation), keys);
        assert.deepEqual({ missing, extra }, { missing: [], extra: [] });
      });

      it('has the gaps and the code of the English, and no empty text', () => {
        for (const key of keys) {
          const source = formsOf(english[key]).other;
          for (const [form, text] of Object.entries(formsOf(translation[key]))) {
            const implied = impliesCount(form) ? '{count}' : '';
            assert.deepEqual(gapsOf(text + implied), gapsOf(source), `${key} ${form}: ${text}`);
            for (const part of source.match(CODE) ?? [])
              assert.ok(text.includes(part), `${key} ${form} lacks ${part}`);
            assert.notEqual(text.trim(), '', `${key} ${form} is empty`);
          }
        }
      });

      it('has every plural form that a count reaches, and none that is unknown', () => {
        const large = (MILLIONS[file] ?? []).map((count) => rules.select(count));
        const needed = [...new Set([...usual, ...large, 'other'])];
        const known = rules.resolvedOptions().pluralCategories;
        for (const key of keys) {
          const inflects = typeof english[key] === 'object' && !UNINFLECTED.includes(code);
          if (!inflects && typeof translation[key] === 'string') continue;
          const forms = Object.keys(formsOf(translation[key]));
          assert.deepEqual(without(needed, forms), [], `${key} lacks a form`);
          assert.deepEqual(without(forms, known), [], `${key} has an unknown form`);
        }
      });
    });
  }

  // With a screen reader, two pictures of one name would seem to be a pair.
  it(`${code} gives each picture, rank and suit a name of its own`, () => {
    const translation = read(code, 'game');
    for (const deck of [pictureNames, cardNames])
      assert.deepEqual(repeated(Object.keys(deck).map((key) => translation[key])), []);
  });
}

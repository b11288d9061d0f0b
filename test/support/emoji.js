// Answers the maker's requests for emoji on Node, with what the build would write.
import { flags, namesIn, vocabularyOf } from '../../scripts/emoji.mjs';
import LANGUAGES from '../../src/maker/input/column-languages.json' with { type: 'json' };

export { LANGUAGES };

const vocabularies = () =>
  Object.fromEntries(LANGUAGES.map((lang) => [lang, vocabularyOf(namesIn(lang), lang)]));

globalThis.location = new URL('https://example.org/maker/');
globalThis.fetch = async (address) => {
  const [, name] = /^emoji\/(.+)\.json$/.exec(address);
  return Response.json({ flags, vocabularies }[name]?.() ?? namesIn(name));
};

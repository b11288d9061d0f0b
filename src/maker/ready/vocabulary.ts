// The decks of words: each beside its picture, or beside the same in another language.
import { fetchPart, loadNames } from '../input/emoji-files.js';
import COUNTRIES from './countries.json' with { type: 'json' };
import type { WordChoice, WordTopic } from './shelf.js';
import type { Sketch, SketchPair } from './sketch.js';
import TOPICS from './topics.json' with { type: 'json' };

/** By the code of the country. Windows has no emoji for flags, so these are drawings. */
type Flags = Record<string, { svg: string; names: Record<string, string> }>;

interface Thing {
  picture: Sketch;
  word: Sketch;
}

const hasFlags = (topic: WordTopic): topic is keyof typeof COUNTRIES => topic in COUNTRIES;

async function thingsIn(topic: WordTopic, lang: string): Promise<Thing[]> {
  if (hasFlags(topic)) {
    const flags = await fetchPart<Flags>('flags');
    return COUNTRIES[topic].split(' ').map((code) => {
      const { svg, names } = flags[code]!;
      return { picture: { svg, alt: names[lang], lang }, word: { text: names[lang], lang } };
    });
  }
  const names = new Map((await loadNames(lang)).map(([emoji, name]) => [emoji, name]));
  return TOPICS[topic]
    .split(' ')
    .map((emoji) => ({ picture: { text: emoji }, word: { text: names.get(emoji), lang } }));
}

/** A word that means one thing in this language and another in that would fit two pairs. */
function withoutFalseFriends(pairs: SketchPair[]): SketchPair[] {
  const used = new Set<string>();
  return pairs.filter((pair) => {
    const words = pair.map(({ text }) => text!.toLowerCase());
    if (words.some((word) => used.has(word))) return false;
    for (const word of words) used.add(word);
    return true;
  });
}

export async function wordDeck({ topic, lang, partner }: WordChoice): Promise<SketchPair[]> {
  const [things, others] = await Promise.all([
    thingsIn(topic, lang),
    partner ? thingsIn(topic, partner) : undefined,
  ]);
  if (!others) return things.map(({ word, picture }) => [word, picture]);
  return withoutFalseFriends(things.map(({ word }, at) => [word, others[at]!.word]));
}

// Runs in play/, whose fragment is the game, or leads to it.
import type { Words } from '../../i18n/words.js';
import { greetWorker, HEAD_START } from '../../offline/greet.js';
import { playAlone } from '../alone.js';
import type { Key } from '../english.js';
import { splitFragment } from '../formats/fragment.js';
import { readLink } from '../formats/link.js';
import { languageOf, namePage, wordsFor } from '../language.js';
import { showNotice } from '../notice.js';
import type { Source } from '../source.js';

const fragment = splitFragment(location.hash.slice(1));

/** A link that holds its game needs no pack. Nothing if the page has said why there is no game. */
async function openSource(): Promise<Source | undefined> {
  const handout = readLink(fragment.game);
  if (typeof handout !== 'string') return { handout, fragment: fragment.game };
  return (await import('../sources/index.js')).openOther(fragment.game, handout);
}

async function play(source: Source, words: Words<Key>): Promise<void> {
  const { handout, room } = source;
  const { purpose, data } = fragment;
  if (handout.options.results) return (await import('../assigned.js')).playAssigned(source);
  if (purpose === 'with' && room)
    return (await import('../together/index.js')).playTogether({ ...source, room }, data);
  if (purpose === 'beat') return (await import('../challenge.js')).playChallenge(source, data);
  playAlone(source, words);
}

async function sayNoGame(): Promise<void> {
  const words = await wordsFor(languageOf());
  namePage(words);
  showNotice(words('noGame'));
}

async function start(): Promise<void> {
  const source = await openSource();
  if (!source) return;
  if (!customElements.get('memory-game')) return sayNoGame();
  const { options } = source.handout;
  const words = await wordsFor(languageOf(options));
  namePage(words, options);
  showNotice();
  setTimeout(greetWorker, HEAD_START, [languageOf(options), options.math ? 'math' : '']);
  await play(source, words);
}

// A second link, opened in the same tab, changes only the fragment.
addEventListener('hashchange', () => location.reload());
start().catch((error: unknown) => {
  console.error(error);
  return sayNoGame();
});

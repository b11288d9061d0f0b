// Runs in play/, whose fragment is the game, or leads to it.
import type { Words } from '../../i18n/words.js';
import { playAlone } from '../alone.js';
import type { Key } from '../english.js';
import { FILE, SHORT, splitFragment } from '../formats/fragment.js';
import { readLink, type LinkFailure } from '../formats/link.js';
import { namePage, wordsFor } from '../language.js';
import { showNotice } from '../notice.js';
import type { Source } from '../source.js';
import type { RoomFailure } from '../sources/room.js';

const FAILURES: Record<LinkFailure | RoomFailure, Key> = {
  empty: 'linkEmpty',
  damaged: 'linkDamaged',
  newer: 'linkNewer',
  tooLarge: 'linkTooLarge',
  mistyped: 'linkMistyped',
  stopped: 'linkStopped',
  expired: 'linkExpired',
  unready: 'linkUnready',
  tampered: 'linkTampered',
};

const fragment = splitFragment(location.hash.slice(1));
let browserWords: ReturnType<typeof wordsFor> | undefined;
/** So that a text whose words were slow to come does not replace a later one. */
let latest: Key | undefined;

async function tell(key: Key): Promise<void> {
  latest = key;
  const [words, lang] = await (browserWords ??= wordsFor());
  if (latest !== key) return;
  namePage(words, lang);
  showNotice(words(key));
}

async function openSource(): Promise<Source | LinkFailure | RoomFailure> {
  const { game } = fragment;
  if (game.startsWith(SHORT)) {
    const { openRoom } = await import('../sources/room.js');
    return openRoom(game, () => latest || tell('relayAway'));
  }
  if (!game || game === FILE) {
    const { chooseFile } = await import('../sources/choose-file.js');
    const [words, lang] = await (browserWords ??= wordsFor());
    namePage(words, lang);
    return chooseFile(words, game === FILE);
  }
  const handout = readLink(game);
  return typeof handout === 'string' ? handout : { handout, fragment: game };
}

async function play(source: Source, words: Words<Key>): Promise<void> {
  if (source.handout.options.results)
    return (await import('../assigned.js')).playAssigned(source, words);
  const { room } = source;
  if (fragment.purpose === 'with' && room) {
    const { playTogether } = await import('../together/index.js');
    return playTogether({ ...source, room }, fragment.data, words);
  }
  if (fragment.purpose !== 'beat') return playAlone(source, words);
  const { playChallenge } = await import('../challenge.js');
  playChallenge(source, fragment.data, words);
}

async function start(): Promise<void> {
  const source = await openSource();
  if (typeof source === 'string') return tell(FAILURES[source]);
  if (!customElements.get('memory-game')) return tell('noGame');
  latest = undefined;
  const { options } = source.handout;
  const [words, lang] = await wordsFor(options);
  namePage(words, lang, options);
  showNotice();
  await play(source, words);
}

// A second link, opened in the same tab, changes only the fragment.
addEventListener('hashchange', () => location.reload());
start().catch((error: unknown) => {
  console.error(error);
  return tell('noGame');
});

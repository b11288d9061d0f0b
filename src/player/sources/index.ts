// Finds the game for a fragment that does not hold one itself, or says why there is none.
import { FILE, SHORT } from '../formats/fragment.js';
import type { LinkFailure } from '../formats/link.js';
import { languageOf, namePage } from '../language.js';
import { linkWords, type LinkKey, type LinkWords } from '../link-words.js';
import { showNotice } from '../notice.js';
import type { Source } from '../source.js';
import { chooseFile } from './choose-file.js';
import { openRoom, type RoomFailure } from './room.js';

const FAILURES: Record<LinkFailure | RoomFailure, LinkKey> = {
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

async function browserWords(): Promise<LinkWords> {
  const words = await linkWords(languageOf());
  namePage(words);
  return words;
}

const tell = async (key: LinkKey): Promise<void> => showNotice((await browserWords())(key));

/** @param failure Why it is no link that holds a game. */
export async function openOther(game: string, failure: LinkFailure): Promise<Source | undefined> {
  if (!game || game === FILE) return chooseFile(await browserWords(), game === FILE);
  let told: Promise<void> | undefined;
  const onDelay = (): unknown => (told ??= tell('relayAway'));
  const found = game.startsWith(SHORT) ? await openRoom(game, onDelay) : failure;
  // Words that are slow to come must not land on top of what follows.
  await told;
  return typeof found === 'string' ? void (await tell(FAILURES[found])) : found;
}

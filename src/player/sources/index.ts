// Finds the game for a fragment that does not hold one itself, or says why there is none.
import { html } from 'lit/html.js';
import { FILE, SHORT } from '../formats/fragment.js';
import type { LinkFailure } from '../formats/link.js';
import { languageOf, namePage } from '../language.js';
import { linkWords, type LinkKey, type LinkWords } from '../link-words.js';
import type { RoomFailure } from '../listing.js';
import { isolated } from '../names.js';
import { showNotice } from '../notice.js';
import type { Source } from '../source.js';
import { openTables } from '../together/stored.js';
import { chooseFile } from './choose-file.js';
import { openRoom } from '../open-room.js';
import { relayOfSite } from './type-code.js';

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

/** Whoever is in the middle of a game with others may have kept only this link. */
async function withWayBack(source: Source): Promise<Source> {
  const [table] = openTables(source.room!.keys.id);
  if (!table) return source;
  const lang = languageOf(source.handout.options);
  const names = new Intl.ListFormat(lang).format(table.names.map(isolated));
  const label = (await linkWords(lang))('goOnWith', { names });
  const href = `#${source.fragment}/with.${table.secret}`;
  return { ...source, links: html`<a id="goOn" class="main" href=${href}>${label}</a>` };
}

/** @param failure Why it is no link that holds a game. */
export async function openOther(game: string, failure: LinkFailure): Promise<Source | undefined> {
  if (!game || game === FILE) return chooseFile(await browserWords(), game === FILE);
  let told: Promise<void> | undefined;
  const onDelay = (): unknown =>
    (told ??= relayOfSite().then((relay) => tell(relay === 'absent' ? 'noRelay' : 'relayAway')));
  const found = game.startsWith(SHORT) ? await openRoom(game, onDelay) : failure;
  // Words that are slow to come must not land on top of what follows.
  await told;
  return typeof found === 'string' ? void (await tell(FAILURES[found])) : withWayBack(found);
}

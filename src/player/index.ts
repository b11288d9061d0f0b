// What the maker needs to know of the player.
export { copyFrom } from './copy.js';
export { dress, endingOf } from './dress.js';
export { english as playerEnglish } from './english.js';
export { isMark, newMark } from './formats/check.js';
export { findCodes, type Results } from './formats/code.js';
export { addressIn, FILE, SHORT, splitFragment } from './formats/fragment.js';
export { readLink, writeLink } from './formats/link.js';
export { embeddedIn, jsonIn } from './formats/page.js';
export { GAME_FILE, writeListing, type Listing } from './formats/short-link.js';
export { isHarmless } from './formats/stranger.js';
export * from './handout.js';
export * from './options.js';
export { Trial } from './rounds/trial.js';

/** With its ciphers it is heavy, and only a site with a relay needs it. */
export const loadRooms = (): Promise<typeof import('./sources/room.js')> =>
  import('./sources/room.js');

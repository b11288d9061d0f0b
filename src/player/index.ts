// What the maker needs to know of the player.
export { copyFrom } from './copy.js';
export { dress, endingOf } from './dress.js';
export { isMark, newMark } from './formats/check.js';
export { findCodes } from './formats/code.js';
export { idOf, writeWas } from './formats/ids.js';
export { RACE_BELL, RACE_FILE, writeRace } from './formats/race.js';
export { readLetter, type Result } from './formats/result.js';
export { addressIn, FILE, SHORT, splitFragment } from './formats/fragment.js';
export { readLink, writeLink } from './formats/link.js';
export { embeddedIn, jsonIn } from './formats/page.js';
export { GAME_FILE, writeListing, type Listing } from './formats/short-link.js';
export { isHarmless, readHandout } from './formats/stranger.js';
export * from './handout.js';
export { cleanName, nameKey, plainLetter } from './names.js';
export * from './options.js';
export { qrCodeOf, renderQrCode, type QrCode } from './qr.js';
export { gameEnglish } from './words/game.js';
export { Trial } from './rounds/trial.js';

import { gameEnglish } from './words/game.js';

/** What the play page starts with. The other languages are in `i18n/`. */
export const english = {
  ...gameEnglish,
  beatMe: { one: 'Beat my {count} try', other: 'Beat my {count} tries' },
  playWith: 'Play with someone',
  noGame: 'The game did not load. Check your connection, and reload the page.',
  ownGame: 'Make your own copy',
};

export type Key = keyof typeof english;

import { gameEnglish } from './words/game.js';

/** What the play page starts with. The other languages are in `i18n/`. */
export const english = {
  ...gameEnglish,
  mediaLate: 'Some pictures or sounds have not come yet. Check your connection.',
  mediaTampered:
    'A picture or a sound was changed or damaged on the server, so it is left out. Ask whoever made the game to update the link.',
  mediaGone: 'A picture or a sound is no longer part of this game.',
  beatMe: { one: 'Beat my {count} try', other: 'Beat my {count} tries' },
  playWith: 'Play with someone',
  noGame: 'The game did not load. Check your connection, and reload the page.',
  ownGame: 'Make your own copy',
};

export type Key = keyof typeof english;

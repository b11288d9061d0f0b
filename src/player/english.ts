import { gameEnglish } from './words/game.js';
import { linkEnglish } from './words/link.js';

/** The play page's words. An assignment brings its own, and the other languages are in `i18n/`. */
export const english = { ...gameEnglish, ...linkEnglish };

export type Key = keyof typeof english;

// The tab keeps what was chosen, for whoever reads another page and comes back.
import type { Values } from './markup.js';

const KEY = 'memory-game-docs:playground';

export interface Choices {
  /** The title of the deck. */
  deck?: string;
  /** What was typed in place of a deck's list, by the deck's title. */
  lists: Values;
  options: Values;
  styles: Values;
}

export function readChoices(): Choices {
  const none = { lists: {}, options: {}, styles: {} };
  try {
    return { ...none, ...JSON.parse(sessionStorage.getItem(KEY)!) };
  } catch {
    return none;
  }
}

export function keepChoices(choices: Choices): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(choices));
  } catch {
    // They then last as long as the page.
  }
}

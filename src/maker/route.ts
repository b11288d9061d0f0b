// Each screen has an address, so that Back, a reload and a bookmark work.
import { update } from './updates.js';

const SCREENS = ['cards', 'play', 'share', 'assign', 'print'] as const;
export type Screen = (typeof SCREENS)[number];

const CLASS_SCREENS = ['classes', 'class', 'assignment'] as const;
export type ClassScreen = (typeof CLASS_SCREENS)[number];

export type Route =
  | { screen: 'library' }
  | { screen: Screen; id: string }
  | { screen: ClassScreen; which: string }
  /** Several games, to be printed. */
  | { screen: 'paper'; ids: string[] }
  /** A game that a player's link holds, to be added to the library. */
  | { screen: 'copy'; fragment: string }
  /** The key of this site's relay, from the address that its host gives out. */
  | { screen: 'key'; fragment: string };

export function currentRoute(): Route {
  const [first = '', second = ''] = location.hash.slice(1).split('/');
  if (first === 'copy' || first === 'key') return { screen: first, fragment: second };
  if (first === 'paper') return { screen: first, ids: second.split(',') };
  const ofClass = CLASS_SCREENS.find((each) => each === first);
  if (ofClass) return { screen: ofClass, which: second };
  const screen = SCREENS.find((each) => each === second);
  return screen ? { screen, id: first } : { screen: 'library' };
}

export const LIBRARY = '#';

export const addressOf = (id: string, screen: Screen = 'cards'): string => `#${id}/${screen}`;

export const paperAddress = (ids: string[]): string => `#paper/${ids.join()}`;

export const classAddress = (screen: ClassScreen, which = ''): string => `#${screen}/${which}`;

export function go(address: string): void {
  history.pushState(null, '', address);
  update();
}

/** For an address that Back should not return to. */
export function redirect(address: string): void {
  history.replaceState(null, '', address);
  update();
}

// Gives a game's element its options. The maker's preview and the player both go this way.
import { element } from '../shared/dom.js';
import { attributesOf, propertiesOf, webAddress, type Options } from './options.js';

/** @param options Their `back-image` is an address that the page can load. */
export function dress(game: HTMLElement, options: Options): void {
  for (const [name, value] of attributesOf(options)) {
    if (!value) game.removeAttribute(name);
    else if (game.getAttribute(name) !== value) game.setAttribute(name, value);
  }
  const back = options['back-image'];
  for (const [name, value] of propertiesOf(options)) game.style.setProperty(name, value);
  game.style.setProperty('--back-image', back ? `url("${back}")` : '');
  game.classList.toggle('own-back', !!back);
}

/** The teacher's message and link. The link's text is the site that it leads to. */
export function endingOf(options: Options): HTMLElement[] {
  const message = options.message?.trim();
  const url = webAddress(options.link);
  const link =
    url && element('a', { href: url.href, target: '_blank', rel: 'noopener noreferrer' }, url.host);
  return [message, link].flatMap((part) =>
    part ? element('p', { slot: 'ending', dir: 'auto' }, part) : [],
  );
}

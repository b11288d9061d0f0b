// The play page's usual game, for one screen.
import { html, nothing } from 'lit/html.js';
import type { Words } from '../i18n/words.js';
import { challengeOffer } from './beat-me.js';
import type { Key } from './english.js';
import { FILE } from './formats/fragment.js';
import type { Handout } from './handout.js';
import { browserKeeper } from './keeper.js';
import { showSession, type Extras } from './screen.js';
import { Session } from './session.js';
import { withFiles, type Source } from './source.js';

/** A page that frames the game wants it alone. */
const mayLeadOn = (): boolean => self === top;

/** @param played The source's game, or a part of it. */
export function playPart(source: Source, played: Handout, words: Words<Key>, extras: Extras): void {
  const [handout, features] = withFiles(source, played);
  const session = new Session(handout, browserKeeper(handout));
  if (mayLeadOn()) features.push(challengeOffer(session, source.fragment, words));
  source.media?.addEventListener('change', () => session.dispatchEvent(new Event('change')));
  showSession(session, words, {
    ...extras,
    features: [...features, ...(extras.features ?? [])],
    warning: () => source.media?.warning ?? extras.warning?.(),
  });
}

export function playAlone(source: Source, words: Words<Key>, warning?: string): void {
  const { fragment, room } = source;
  const together = html`<a id="playWith" href="#${fragment}/with.new">${words('playWith')}</a>`;
  const copy = html`<a href="../maker/#copy/${fragment}">${words('ownGame')}</a>`;
  const links = html`${source.links} ${room ? together : nothing}
  ${fragment === FILE ? nothing : copy}`;
  const link = mayLeadOn() ? links : undefined;
  playPart(source, source.handout, words, { link, warning: () => warning });
}

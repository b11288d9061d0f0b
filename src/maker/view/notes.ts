// What several screens have to say of a game.
import { html, type TemplateResult } from 'lit';
import { facesOf } from '../../player/index.js';
import { deckOf, handoutOf } from '../deck.js';
import { reachOf } from '../reach.js';
import type { Project } from '../project.js';
import { addressOf } from '../route.js';
import type { Editor } from '../store/editor.js';
import { say, t } from '../words/index.js';
import { warning } from './controls.js';
import type { Link } from './link.js';

/** Says who cannot open a link to this site, if anyone. */
export function reachWarning(): unknown {
  const reach = reachOf(new URL(location.href));
  if (reach === 'network') return html`<p id="reach" class="hint">${say('reachNetwork')}</p>`;
  return warning(reach === 'all' ? undefined : t('reachComputer'), 'reach');
}

/** Says what a link that holds the game itself has left out. */
export function linkLacks({ plain }: Link): unknown {
  const { lacksSounds, lacksBack, dropped: count } = plain ?? {};
  const lacks = [
    lacksSounds && t('lacksSounds'),
    count && t('lacksPairs', { count }),
    lacksBack && t('lacksBack'),
  ];
  return warning(lacks.filter(Boolean).join(' '), 'link-lacks');
}

/** Says what an upload of this game takes. */
export function uploadHint(project: Project): TemplateResult {
  const { pairs, options } = handoutOf(project);
  const faces = pairs.flatMap(facesOf);
  const count = (addresses: (string | undefined)[]): number =>
    new Set(addresses.filter(Boolean)).size;
  const pictures = count([...faces.map(({ image }) => image), options['back-image']]);
  const sounds = count(faces.map(({ audio }) => audio));
  const parts = [
    t('pairs', { count: pairs.length }),
    pictures && t('pictureCount', { count: pictures }),
    sounds && t('soundCount', { count: sounds }),
  ];
  const values = { parts: parts.filter(Boolean).join(' · '), host: location.host };
  return html`<p id="upload-hint" class="hint">${say('uploadHint', values)}</p>`;
}

/** Says what of the author's work is not in what she hands out. */
export function leftOut(...games: Project[]): TemplateResult {
  const count = games
    .flatMap((game) => [...deckOf(game).flaws.values()])
    .filter(({ kind }) => /missing|incomplete/.test(kind)).length;
  return html`${warning(count ? t('pairsLeftOut', { count }) : undefined, 'left-out')}
  ${warning(games.some(({ list }) => list.trim()) ? t('listNotAdded') : undefined, 'not-added')}`;
}

/** What a screen shows in place of its own content while there is nothing to play. */
export const noPairs = ({ id, project }: Editor): TemplateResult =>
  html`<div id="no-pairs" class="empty stack">
    <p>${say('noPairsYet')}</p>
    ${leftOut(project)}
    <a class="button primary" href=${addressOf(id)}
      >${say(project.rows.length ? 'tabCards' : 'addFirst')}</a
    >
  </div>`;

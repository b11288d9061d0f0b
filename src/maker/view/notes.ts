// What several screens have to say of a game.
import { html, type TemplateResult } from 'lit';
import { deckOf } from '../deck.js';
import { reachOf } from '../reach.js';
import type { Project } from '../project.js';
import { sharingOf } from '../output/sharing.js';
import { addressOf } from '../route.js';
import type { Editor } from '../store/editor.js';
import { say, t } from '../words/index.js';
import { warning } from './controls.js';
import { linkOf } from './link.js';

const REACH = { computer: 'reachComputer', network: 'reachNetwork' } as const;

/** Says who cannot open a link to this site, if anyone. */
export function reachWarning(): unknown {
  const reach = reachOf(new URL(location.href));
  return warning(reach === 'all' ? undefined : t(REACH[reach]), 'reach');
}

/** Says where a game's link falls short of the game. */
export function linkWarnings(editor: Editor): unknown {
  const link = linkOf(editor);
  if (typeof link === 'string') return undefined;
  const { lacksSounds, lacksBack, dropped: count } = link.plain ?? {};
  const lacks = [
    lacksSounds && t('lacksSounds'),
    count && t('lacksPairs', { count }),
    lacksBack && t('lacksBack'),
  ];
  const isOutdated = sharingOf(editor).status === 'outdated';
  return html`${reachWarning()} ${warning(lacks.filter(Boolean).join(' '), 'link-lacks')}
  ${warning(isOutdated ? t('linkOutdated') : undefined, 'link-outdated')}`;
}

/** Says what of the author's work is not in what she hands out. */
export function leftOut(project: Project): TemplateResult {
  const count = [...deckOf(project).flaws.values()].filter(({ kind }) =>
    /missing|incomplete/.test(kind),
  ).length;
  return html`${warning(count ? t('pairsLeftOut', { count }) : undefined, 'left-out')}
  ${warning(project.list.trim() && t('listNotAdded'), 'not-added')}`;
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

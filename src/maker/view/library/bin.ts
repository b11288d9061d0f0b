// Deleted games wait here until they are removed for good.
import { html, type TemplateResult } from 'lit';
import { classroom } from '../../classroom/classroom.js';
import { news } from '../../news.js';
import { lastHolders, stopLinks } from '../../relay/clearing.js';
import { library } from '../../store/library.js';
import type { Summary } from '../../store/summary.js';
import { fresh, say, t } from '../../words/index.js';
import { button } from '../controls.js';

export const titleOf = ({ title }: Summary): string => title || t('untitled');

async function setDeleted(games: Summary[], isDeleted: boolean): Promise<void> {
  for (const { id } of games) (await library.open(id))?.setDeleted(isDeleted);
  await library.save();
}

export async function remove(games: Summary[]): Promise<void> {
  await setDeleted(games, true);
  const count = games.length;
  const done =
    count > 1 ? t('gamesDeleted', { count }) : t('deleted', { title: titleOf(games[0]!) });
  news.tell(lastHolders(games).length ? `${done} ${t('linkOutlives')}` : done, {
    label: t('undo'),
    run: () => setDeleted(games, false),
  });
}

/** A link that nobody could stop any more goes with its game. */
async function empty(games: Summary[]): Promise<void> {
  const shared = lastHolders(games);
  const isAssigned = classroom.assignments.some(({ game }) =>
    games.some(({ mark }) => mark === game.mark),
  );
  const parts = [
    t('askEmptyBin'),
    shared.length && t('linksGoToo'),
    isAssigned && t('assignmentsStay'),
  ];
  if (!confirm(parts.filter(Boolean).join(' '))) return;
  // It may still offer Undo.
  news.tell();
  const unstopped = await stopLinks(shared);
  const titles = unstopped.map(titleOf).join(', ');
  const kept = !titles || confirm(t('askLeaveLinks', { titles })) ? [] : unstopped;
  await library.purge(games.filter((game) => !kept.includes(game)).map(({ id }) => id));
}

export function bin(games: Summary[]): TemplateResult {
  const line = (game: Summary): TemplateResult =>
    html`<li>
      <bdi translate="no">${fresh(titleOf(game))}</bdi>
      <button
        class="button restore"
        aria-label="${t('restore')}: ${titleOf(game)}"
        @click=${() => setDeleted([game], false)}
      >
        ${say('restore')}
      </button>
    </li>`;
  return html`<details id="bin">
    <summary>${say('bin', { count: games.length })}</summary>
    <ul>
      ${games.map(line)}
    </ul>
    ${button('emptyBin', () => empty(games), { icon: 'remove' })}
  </details>`;
}

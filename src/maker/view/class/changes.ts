// Brings a game's corrections into an assignment that was made before them.
import { html, nothing, type TemplateResult } from 'lit';
import { hasOtherCards, withCardsOf } from '../../classroom/assignment.js';
import { classroom } from '../../classroom/classroom.js';
import type { Assignment } from '../../classroom/types.js';
import { news } from '../../news.js';
import { assignmentHolder } from '../../output/holders.js';
import { sharingOf } from '../../output/sharing.js';
import type { Editor } from '../../store/editor.js';
import { library } from '../../store/library.js';
import type { Summary } from '../../store/summary.js';
import { say, t } from '../../words/index.js';
import { button } from '../controls.js';
import { uploadHint } from '../notes.js';
import { share } from '../short-link.js';
import { unseenWords } from '../unseen.js';
import { attempt } from './parts.js';

export function gameOf({ game }: Assignment): Summary | undefined {
  const games = library.games.filter(({ isDeleted }) => !isDeleted);
  return games.find(({ id }) => id === game.id) ?? games.find(({ mark }) => mark === game.mark);
}

async function handOut(assignment: Assignment, { project }: Editor): Promise<void> {
  const sharing = sharingOf(assignmentHolder(assignment));
  await library.settle();
  await classroom.changeAssignment(assignment.id, (stored) => withCardsOf(stored, project));
  if (sharing.isLive) await share(sharing, 'linkUpdated');
  else news.tell(t('handOutAgain'));
}

export function changes(assignment: Assignment): TemplateResult | typeof nothing {
  const editor = library.find(gameOf(assignment)?.id ?? '');
  if (!editor || !hasOtherCards(assignment, editor.project)) return nothing;
  return html`<div id="changes" class="notice">
      <p>${say('cardsChanged')}</p>
      ${sharingOf(assignmentHolder(assignment)).isLive ? uploadHint(editor.project) : nothing}
      ${button('takeChanges', () => attempt(() => handOut(assignment, editor)))}
    </div>
    ${unseenWords(editor)}`;
}

import { html, type TemplateResult } from 'lit';
import { element } from '../../../shared/dom.js';
import { sameItems } from '../../../shared/memo.js';
import { Problem } from '../../../shared/problem.js';
import { heldOf, phaseOf, type Game } from '../../engine/rules.js';
import { isComputersTurn } from '../../timing.js';
import type { Feature, Kit } from '../feature.js';
import { lastingNode } from '../node.js';
import type { messages } from './messages.js';
import { readPositions } from './read.js';

export { messages } from './messages.js';
export { styles } from './styles.js';

const momentOf = (game: Game): unknown[] => [game.picks, phaseOf(game)];

/** Numbers on the backs, and a field that takes them. */
export function create({
  host,
  words,
  controller,
  announcer,
  emit,
}: Kit<typeof messages>): Feature {
  const field = lastingNode();
  /** Why the last entry was refused. It stands until the entry or the board changes. */
  let complaint: { problem: Problem; moment: unknown[] } | undefined;

  function submit(event: Event): void {
    event.preventDefault();
    const { play } = controller;
    if (!play) return;
    const input = (event.target as Element).closest('form')!.querySelector('input')!;
    const open = ['ready', 'playing'].includes(phaseOf(play.game)) && !isComputersTurn(play);
    const positions = open ? readPositions(input.value, play.game) : new Problem('notNow');
    if (positions instanceof Problem) {
      const message = words.explain(positions);
      complaint = { problem: positions, moment: momentOf(play.game) };
      input.select();
      announcer.say(message);
      emit(['game-error', { code: positions.code, message }]);
    } else {
      input.value = '';
      for (const index of positions) {
        host.flip(index);
        // A triple's try may end at its second tile, and the third must not open the next.
        if (!controller.play || !heldOf(controller.play.game).length) break;
      }
    }
  }

  function onInput(event: Event): void {
    // It is the one form event that would cross into a form around the game.
    event.stopPropagation();
    complaint = undefined;
    host.requestUpdate();
  }

  // Enter clicks the button, which works in a sandbox that lets no form be submitted.
  const renderField = (refusal: string): TemplateResult =>
    html`<form class="positions" @submit=${submit} @input=${onInput}>
      <label>
        <span .textContent=${words.text('positions')}></span>
        <input
          part="field"
          autocomplete="off"
          inputmode="decimal"
          enterkeyhint="go"
          aria-invalid=${!!refusal}
          aria-describedby="complaint"
        />
      </label>
      <button
        class="button"
        part="button"
        .textContent=${words.text('flip')}
        @click=${submit}
      ></button>
      <p id="complaint" class="status error" part="status" .textContent=${refusal}></p>
    </form>`;

  return {
    render: {
      back: (_, index) => words.number(index + 1),
      mark: (_, index) =>
        element('b', { class: 'position', 'aria-hidden': 'true' }, words.number(index + 1)),
      row({ game }) {
        const problem =
          complaint && sameItems(complaint.moment, momentOf(game)) && complaint.problem;
        return field(renderField(problem ? words.explain(problem) : ''));
      },
    },
  };
}

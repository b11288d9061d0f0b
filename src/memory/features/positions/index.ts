import { html, type TemplateResult } from 'lit';
import { sameItems } from '../../../shared/memo.js';
import { Problem } from '../../../shared/problem.js';
import { endingOf, heldOf, phaseOf } from '../../engine/rules.js';
import { defineFeature } from '../../feature.js';
import { toggle } from '../../option.js';
import type { Play } from '../../setup.js';
import { mayPick } from '../../timing.js';
import { messages } from './messages.js';
import { readPositions } from './read.js';
import { styles } from './styles.js';

const momentOf = ({ game, paused }: Play): unknown[] => [game.picks, phaseOf(game), paused];

/** Numbers on the backs, and a field that takes them. */
export const positions = defineFeature({
  name: 'positions',
  options: {
    /** Backs show their positions, and a field takes typed ones. */
    numbered: toggle<boolean>(),
  },
  messages,
  styles,
  panelEm: 3.2,

  create({ game, words, controller, announcer, emit }) {
    /** Why the last entry was refused. It stands until the entry or the board changes. */
    let complaint: { problem: Problem; moment: unknown[] } | undefined;

    function submit(event: Event): void {
      event.preventDefault();
      const { play } = controller;
      if (!play) return;
      const input = (event.target as Element).closest('form')!.querySelector('input')!;
      const typed = mayPick(play) ? readPositions(input.value, play.game) : new Problem('notNow');
      if (typed instanceof Problem) {
        const message = words.explain(typed);
        complaint = { problem: typed, moment: momentOf(play) };
        input.select();
        announcer.say(message);
        emit(['game-error', { code: typed.code, message }]);
      } else {
        input.value = '';
        for (const index of typed) {
          game.flip(index);
          // Such a pick shows later, and one that comes after a miss is dropped there.
          if (play.setup.remote) continue;
          // A triple's try may end at its second tile, and the third must not open the next.
          if (!controller.play || !heldOf(controller.play.game).length) break;
        }
      }
    }

    function onInput(event: Event): void {
      // It is the one form event that would cross into a form around the game.
      event.stopPropagation();
      complaint = undefined;
      game.requestUpdate();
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
        look: () => 'numbered',
        back: (_, index) => words.number(index + 1),
        badge: ({ game }, index) =>
          game.finds[index] ? undefined : { look: 'position', text: words.number(index + 1) },
        row(view) {
          if (endingOf(view.game)) return undefined;
          const problem =
            complaint && sameItems(complaint.moment, momentOf(view)) && complaint.problem;
          return renderField(problem ? words.explain(problem) : '');
        },
      },
    };
  },
});

import { html } from 'lit';
import { Problem } from '../../../shared/problem.js';
import { phaseOf, type Game } from '../../engine/rules.js';
import { isComputersTurn } from '../../timing.js';
import type { Feature, Kit } from '../feature.js';
import type { messages } from './messages.js';
import { readPositions } from './read.js';

export { messages } from './messages.js';
export { styles } from './styles.js';

/** Numbers on the backs, and a field that takes them. */
export function create({
  host,
  words,
  controller,
  announcer,
  emit,
}: Kit<typeof messages>): Feature {
  /** Why the last entry was refused. It stands until a tile turns. */
  let complaint: { problem: Problem; picks: Game['picks'] } | undefined;

  function submit(event: Event): void {
    event.preventDefault();
    const { play } = controller;
    if (!play) return;
    const input = (event.target as Element).closest('form')!.querySelector('input')!;
    const open = ['ready', 'playing'].includes(phaseOf(play.game)) && !isComputersTurn(play);
    const positions = open ? readPositions(input.value, play.game) : new Problem('notNow');
    if (positions instanceof Problem) {
      const message = words.explain(positions);
      complaint = { problem: positions, picks: play.game.picks };
      input.select();
      announcer.say(message);
      emit(['game-error', { code: positions.code, message }]);
    } else {
      input.value = '';
      for (const index of positions) host.flip(index);
    }
  }

  // Enter clicks the button, which works in a sandbox that lets no form be submitted.
  // `input` is the one form event that would cross into a form around the game.
  const renderField = (refusal: string): unknown =>
    html`<form
      class="positions"
      @submit=${submit}
      @input=${(event: Event) => event.stopPropagation()}
    >
      <label>
        <span .textContent=${words.text('positions')}></span>
        <input
          part="field"
          autocomplete="off"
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
      row: ({ game }) =>
        renderField(complaint?.picks === game.picks ? words.explain(complaint.problem) : ''),
    },
  };
}

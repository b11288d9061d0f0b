import { css } from '@lit/reactive-element';
import { element, set } from '../../../shared/dom.js';
import { phaseOf, type Game } from '../../engine/rules.js';
import type { Feature, Kit } from '../feature.js';

export const messages = { undo: 'Undo' };

export const styles = [
  css`
    /* One button is the loud one. */
    .undo ~ .primary {
      border-color: #888;
      background: none;
      color: inherit;
    }
  `,
];

/** Brings back a game that a button broke off, until the next pick. */
export function create({
  host,
  words,
  controller,
}: Kit<typeof messages>): Required<Pick<Feature, 'onEvent' | 'render'>> {
  const button = element('button', {
    type: 'button',
    class: 'button primary undo',
    part: 'button undo',
  });
  /** The last press of a button, and the game that it found. */
  let press: { event: Event; game?: Game } | undefined;
  let undone: Game | undefined;

  function onClick(event: Event): void {
    const game = controller.play?.game;
    if (!(event.target as Element).closest('.buttons button')) return;
    press = { event, game: game && phaseOf(game) === 'playing' ? game : undone };
  }

  button.onclick = ({ detail }) => {
    const { play } = controller;
    // The second click of a double click on Start is no press.
    if (detail < 2 && play && undone) controller.begin({ ...play, game: undone });
  };
  host.addController({
    hostUpdated: () => host.renderRoot.addEventListener('click', onClick, true),
  });

  return {
    onEvent([type], { game }) {
      // An event has a phase only while it is being handled.
      const isPressed = type === 'deal' && press?.event.eventPhase && !game.picks.length;
      // A listener may have brought in another deck or other options, and so other rules.
      undone = isPressed && press!.game?.rules === game.rules ? press!.game : undefined;
    },
    render: { button: () => undone && set(button, { text: words.text('undo') }) },
  };
}

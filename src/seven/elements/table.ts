import { html, type TemplateResult } from 'lit';
import { GUESSES, type Guess, type SevenGame } from '../engine/rules.js';
import { die } from './dice.js';
import { call, ending, type Words } from './words.js';

const SUMS = { under: [2, 6], seven: [7], over: [8, 12] };

/** The money, the dice and what they did. */
export function scene(game: SevenGame, words: Words): TemplateResult {
  const [line, result] = call(game, words);
  return html`<div class="score">
      <p>
        <small .textContent=${words.text('money')}></small>
        <b class="money" .textContent=${words.number(game.money)}></b>
      </p>
      <p>
        <small .textContent=${words.text('rounds')}></small>
        <b .textContent=${words.number(game.rounds)}></b>
      </p>
    </div>
    <div class="dice" aria-hidden="true">${game.dice.map(die)}</div>
    <p class="call ${game.last?.won === false ? '' : 'won'}">
      <span .textContent=${line}></span> <b .textContent=${result}></b>
    </p>`;
}

/** The three guesses with their odds. The ending is laid over them. A double tap is one roll. */
export function guesses(
  game: SevenGame,
  words: Words,
  pick: (guess: Guess) => void,
): TemplateResult {
  const [title, reason, lesson] = ending(game, words);
  return html`<div class="guesses">
      ${(Object.keys(GUESSES) as Guess[]).map((guess) => {
        const { ways, pays } = GUESSES[guess];
        const odds = `${words.number(ways)}/${words.number(36)}`;
        return html`<button
          class="guess ${guess}"
          part="guess"
          ?disabled=${game.phase !== 'playing'}
          @click=${({ detail }: MouseEvent) => detail < 2 && pick(guess)}
        >
          <span .textContent=${words.text(guess)}></span>
          <b .textContent=${SUMS[guess].map((sum) => words.number(sum)).join('–')}></b>
          <small .textContent=${words.text('chance', { odds })}></small>
          <small .textContent=${words.text('pays', { times: pays })}></small>
        </button>`;
      })}
    </div>
    <div class="ending ${game.money ? 'paid' : ''}" ?hidden=${game.phase !== 'over'}>
      <b .textContent=${title}></b>
      <p .textContent=${reason}></p>
      <small .textContent=${lesson}></small>
    </div>`;
}

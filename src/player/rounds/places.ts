// What rounds add to the panel and to the ending.
import type { Words } from '../../i18n/words.js';
import { endingOf, starsOf } from '../../memory/authoring.js';
import type { Behaviour, Ending, FeatureContext, Play } from '../../memory/authoring.js';
import { countFound } from '../formats/progress.js';
import { isolated } from '../names.js';
import { playingOn, withRound, type Course } from './course.js';
import type { Outlook } from './outlook.js';
import { wholeGame } from './whole.js';

export type RoundWords = Words<'round' | 'inAll' | 'through'>;

/**
 * The bar goes through the deck, in place of the one that goes through the board. A round that is
 * done cannot be played again, which would not count, and at the finish only the totals matter.
 */
export const styles = `
  .round ~ .progress, .round-done [part~='start'], .finish .players { display: none; }
  .totals { font-size: 1.2em; font-weight: 700; white-space: pre-line; }`;

/** How much of the deck has been found, less what has yet to come back. */
function shareOf({ game }: Play, before: Course): number {
  const isOver = !!endingOf(game);
  const course = isOver ? before : playingOn(before);
  const matched = isOver ? [] : game.finds.flatMap((find) => find?.pair ?? []);
  const after = withRound(course, '', matched);
  return countFound(after) / (after.found.length + after.rounds.again.length);
}

export function placesOf(
  { game, html, text, options }: FeatureContext,
  words: RoundWords,
  lookAhead: (play: Play) => Outlook,
  now: () => Course,
): Behaviour['render'] {
  /** Each team's pairs in all rounds. */
  const won = (): number[] => now().rounds.won;

  function renderBar(play: Play, part: string): unknown {
    const { number, count } = lookAhead(play);
    const { deal } = play.game;
    if (count < 2 || deal.home) return undefined;
    return html`<p
      class="progress round"
      part=${part}
      .style=${`--_share:${100 * shareOf(play, now())}%`}
      .textContent=${words('round', { number, count })}
    ></p>`;
  }

  function renderTotals(play: Play): unknown {
    // A calm game has no score.
    if (lookAhead(play).number < 2 || won().length < 2 || play.game.deal.home || options().calm)
      return undefined;
    const scores = play.setup.players.map(
      (name, at) => `${isolated(name)}:\u00a0${won()[at] ?? 0}`,
    );
    const line = words('inAll', { scores: `\n${scores.join(' · ')}` });
    return html`<p class="totals" .textContent=${line}></p>`;
  }

  function revise(plain: Ending, play: Play): Ending {
    // The great cheer, the crown and the confetti are kept for the finish.
    if (!lookAhead(play).isFinish) {
      const emblem = plain.withScores ? undefined : plain.emblem;
      return { ...plain, emblem, hooray: plain.hooray && text('match'), isWin: false };
    }
    const course = now();
    const whole = wholeGame(play, course);
    const lines = [words('through')];
    // The last round's winner need not be the game's.
    const contest = plain.withScores?.(won());
    if (contest) return { ...contest, whole, hooray: contest.lines[0], lines };
    if (plain.isGentle) return { ...plain, whole, lines };
    const { slips, found } = course;
    lines.push(text(slips ? 'slips' : 'noSlips', { count: slips }));
    return { ...plain, whole, lines, stars: starsOf(slips, found.length) };
  }

  return {
    look(view) {
      const { isDone, isFinish, count } = lookAhead(view);
      if (!isDone || count < 2) return undefined;
      return isFinish ? 'finish' : 'round-done';
    },
    figure: (view) => renderBar(view, 'progress round'),
    // The finish needs its room for a score and the teacher's message.
    afterword: (view) =>
      lookAhead(view).isFinish ? undefined : [renderTotals(view), renderBar(view, 'round')],
    revision: (view) =>
      view.game.deal.home || lookAhead(view).count < 2 ? undefined : (plain) => revise(plain, view),

    action(view) {
      const { isFinish, isDone } = lookAhead(view);
      const act = (): void => game.next();
      if (isFinish) return { name: 'start', label: text('again'), rank: 2, act };
      return { name: 'next', label: text('next'), rank: isDone ? 2 : -1, act };
    },
  };
}

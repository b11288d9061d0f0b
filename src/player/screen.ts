// The page around a game: a bar for what concerns the whole deck, and a line in the ending.
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import type { Words } from '../i18n/words.js';
import type { Feature } from '../memory/authoring.js';
import { button } from './button.js';
import { Dialog } from './dialog.js';
import { endingOf } from './dress.js';
import { countFound, isThrough } from './formats/progress.js';
import { fillScreen } from './room.js';
import { roundsFor } from './rounds/index.js';
import type { Session } from './session.js';
import type { GameKey } from './words/game.js';

/** What a learning system or a link adds to the page. */
export interface Extras {
  /** Stands in the bar for as long as it holds. */
  warning?(): string | undefined;
  /** What the ending says once every pair has been found. */
  verdict?(): string | undefined;
  /** What ends the bar. */
  link?: TemplateResult | (() => TemplateResult);
  features?: Feature[];
}

/**
 * Resolves when the game is back where it was left. A text that changes is bound as `textContent`,
 * which survives a browser's translation.
 */
export function showSession(
  session: Session,
  words: Words<GameKey>,
  extras: Extras = {},
): Promise<void> {
  const { game, handout } = session;
  const { options, pairs } = handout;
  const main = document.querySelector('main')!;
  const bar = main.appendChild(Object.assign(document.createElement('div'), { className: 'bar' }));
  /** Whether the deck takes more than one board. */
  let isLong = false;

  /** Whoever comes back to a later round may be someone else. A pupil has said who she is. */
  const isResumed =
    session.hasRounds && !session.isGraded && !options.results && countFound(session.progress) > 0;
  const afresh = words('afresh');

  function askAfresh(): void {
    const dialog = new Dialog(afresh, words('close'));
    dialog.draw(
      html`<p>${words('askAfresh')}</p>`,
      button(afresh, () => session.startAfresh(), { look: 'main' }),
    );
    dialog.open();
  }

  function verdict(): string | undefined {
    if (!isThrough(session.progress)) return isLong ? words('more') : undefined;
    return extras.verdict?.() ?? (isLong ? words('through') : undefined);
  }

  /** These are inside the game, which may fill the screen. */
  function slotted(): TemplateResult {
    return html`<p
        slot="ending"
        class="verdict"
        aria-live="polite"
        .textContent=${verdict() ?? ''}
      ></p>
      ${session.hasRounds && !session.isFinished ? nothing : endingOf(options)}`;
  }

  function renderBar(): TemplateResult {
    const warning = extras.warning?.() ?? (session.startsAgain ? words('startsAgain') : undefined);
    const count = words('progress', { found: countFound(session.progress), count: pairs.length });
    const otherWay = words(session.isFaceUp ? 'playDown' : 'playUp');
    const { link } = extras;
    return html`${warning ? html`<p role="alert" class="warning" .textContent=${warning}></p>` : nothing}
    ${isLong ? html`<p class="count" .textContent=${count}></p>` : nothing}
    ${options.switch ? button(otherWay, () => session.switchWay(), { id: 'playUp' }) : nothing}
    ${isResumed ? button(afresh, askAfresh, { id: 'afresh' }) : nothing}
    ${typeof link === 'function' ? link() : link}`;
  }

  function draw(): void {
    render(slotted(), game);
    render(renderBar(), bar);
    // Its ending is fitted to what is in it.
    game.requestUpdate();
  }

  game.addEventListener('deal', ({ detail }) => {
    isLong ||= !session.hasRounds && detail.pairs < pairs.length && !game.save()?.game.home;
    draw();
  });
  const gradedAs = session.isGraded ? handout.mark : undefined;
  game.features = [
    ...(extras.features ?? []),
    ...(session.hasRounds ? [roundsFor(session, { words, gradedAs })] : []),
  ];
  session.addEventListener('change', draw);
  draw();
  session.signal.addEventListener('abort', () => bar.remove());
  const started = session.start(main);
  fillScreen(game, bar, session.signal);
  return started;
}

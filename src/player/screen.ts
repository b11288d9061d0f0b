// The page around a game: a bar for what concerns the whole deck, and a line in the ending.
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import type { Words } from '../i18n/words.js';
import type { Feature } from '../memory/authoring.js';
import { ignoreHeldEnter } from '../shared/keys.js';
import { Dialog } from './dialog.js';
import { endingOf } from './dress.js';
import type { Key } from './english.js';
import { countFound, hasBeenThrough, isThrough } from './formats/progress.js';
import { openHandIn } from './hand-in.js';
import { fillScreen } from './room.js';
import { roundsFor } from './rounds/index.js';
import type { Session } from './session.js';

/** What a learning system or a link adds to the page. */
export interface Extras {
  /** Stands in the bar for as long as it holds. */
  warning?(): string | undefined;
  /** What the ending says once every pair has been found. */
  verdict?(): string | undefined;
  link?: TemplateResult;
  features?: Feature[];
}

interface Attributes {
  id?: string;
  look?: string;
  slot?: string;
}

/** Neither the second click of a double click nor a held Enter is another press. */
const button = (text: string, act: () => void, { id, look, slot }: Attributes): TemplateResult =>
  html`<button
    id=${id ?? nothing}
    class=${look ?? nothing}
    slot=${slot ?? nothing}
    .textContent=${text}
    @click=${({ detail }: MouseEvent) => detail < 2 && act()}
    @keydown=${ignoreHeldEnter}
  ></button>`;

/** A text that changes is bound as `textContent`, which survives a browser's translation. */
export function showSession(session: Session, words: Words<Key>, extras: Extras = {}): void {
  const { game, handout } = session;
  const { options, pairs } = handout;
  const main = document.querySelector('main')!;
  /** Whether the deck takes more than one board. */
  let isLong = false;

  /** Whoever comes back to a later round may be the next pupil, or the next class. */
  const isResumed = session.hasRounds && !session.isGraded && countFound(session.progress) > 0;
  const afresh = words(options.results ? 'newPlayer' : 'afresh');

  function askNewPlayer(): void {
    const dialog = new Dialog(afresh, words('close'));
    dialog.draw(
      html`<p>${words('askNewPlayer')}</p>`,
      button(afresh, () => session.startAfresh(), { look: 'main' }),
    );
    dialog.open();
  }

  function verdict(): string | undefined {
    if (!isThrough(session.progress)) return isLong ? words('more') : undefined;
    return extras.verdict?.() ?? (isLong ? words('through') : undefined);
  }

  const handIn = (): void => openHandIn(session, words);

  const mayHandIn = (): boolean => !!options.results && hasBeenThrough(session.progress);

  /** In the ending it is the loud button, once there is nothing more to play. */
  const handingIn: Feature = {
    name: 'hand-in',
    create: () => ({
      render: {
        action() {
          const rank = session.isFinished ? 3 : -1;
          return mayHandIn() ? { name: 'hand-in', label: words('handIn'), rank, act: handIn } : [];
        },
      },
    }),
  };

  /** These are inside the game, which may fill the screen. */
  function slotted(): TemplateResult {
    const isOffered = mayHandIn() && game.state.phase !== 'over';
    return html`<p
        slot="ending"
        class="verdict"
        aria-live="polite"
        .textContent=${verdict() ?? ''}
      ></p>
      ${isOffered ? button(words('handIn'), handIn, { id: 'handIn', slot: 'controls' }) : nothing}
      ${session.hasRounds && !session.isFinished ? nothing : endingOf(options)}`;
  }

  function bar(): TemplateResult {
    const warning = extras.warning?.() ?? (session.startsAgain ? words('startsAgain') : undefined);
    const count = words('progress', { found: countFound(session.progress), count: pairs.length });
    const otherWay = words(session.isFaceUp ? 'playDown' : 'playUp');
    return html`<div class="bar">
      ${warning ? html`<p role="alert" class="warning" .textContent=${warning}></p>` : nothing}
      ${isLong ? html`<p class="count" .textContent=${count}></p>` : nothing}
      ${options.switch ? button(otherWay, () => session.switchWay(), { id: 'playUp' }) : nothing}
      ${options.results || isResumed ? button(afresh, askNewPlayer, { id: 'newPlayer' }) : nothing}
      ${extras.link}
    </div>`;
  }

  function draw(): void {
    render(slotted(), game);
    render(bar(), main);
    // Its ending is fitted to what is in it.
    game.requestUpdate();
  }

  game.addEventListener('deal', ({ detail }) => {
    isLong ||= !session.hasRounds && detail.pairs < pairs.length && !game.save()?.game.home;
    draw();
  });
  const gradedAs = session.isGraded ? handout.mark : undefined;
  game.features = [
    handingIn,
    ...(extras.features ?? []),
    ...(session.hasRounds ? [roundsFor(session, { words, gradedAs })] : []),
  ];
  session.addEventListener('change', draw);
  draw();
  session.start(main);
  fillScreen(game, main.querySelector('.bar')!);
}

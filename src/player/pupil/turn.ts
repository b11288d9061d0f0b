// One pupil's time at the device.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Feature } from '../../memory/authoring.js';
import type { Delivery } from '../../relay/client/index.js';
import { button } from '../button.js';
import { isolated } from '../names.js';
import { showSession, type Extras } from '../screen.js';
import type { Session } from '../session.js';
import { openHandIn } from './hand-in.js';
import { AWAY, type Person } from './people.js';
import type { PupilWords } from './words.js';

const NEWS = {
  sent: 'resultSent',
  sending: 'resultSending',
  waiting: 'resultWaiting',
  refused: 'resultRefused',
} as const;

const JUST_NOW = 60_000;

export interface Turn {
  person: Person;
  extras: Extras;
  /** How far her result is on its way. Nothing where there is no relay. */
  delivery(): Delivery | undefined;
  /** She had pressed Start before she was asked who she is. */
  starts: boolean;
  /** @param wantsStart Whoever it is has pressed Start. */
  askWho(wantsStart?: boolean): void;
}

/** Start is what the next pupil presses, and so is a device that has lain still. */
function watchForAnother({ game, signal }: Session, { askWho, person }: Turn): void {
  const since = Date.now();
  function onClick(event: Event): void {
    const isStart = event.composedPath().some((each) => (each as Element).part?.contains('start'));
    if (!isStart) return;
    // Whoever has only just given her name takes it for the way to begin.
    if (!person.hasPlayed && Date.now() - since < JUST_NOW) return;
    event.stopPropagation();
    if ((event as MouseEvent).detail < 2) askWho(true);
  }
  let hiddenAt = Date.now();
  function onVisibility(): void {
    if (!document.hidden && Date.now() - hiddenAt > AWAY) askWho();
    hiddenAt = Date.now();
  }
  game.addEventListener('click', onClick, { capture: true });
  document.addEventListener('visibilitychange', onVisibility, { signal });
}

/** In mid-game by its button, after which the game offers Undo. */
async function start(session: Session): Promise<void> {
  const { game } = session;
  await game.updateComplete;
  const button = game.shadowRoot!.querySelector<HTMLElement>('[part~=start]');
  if (game.state.phase === 'playing') button?.click();
  else if (session.hasRounds && session.isFinished) game.next();
  else game.start();
}

export async function showTurn(session: Session, words: PupilWords, turn: Turn): Promise<void> {
  const { extras, delivery } = turn;
  const handIn = (): void => openHandIn(session, words);
  const isByHand = (): boolean => delivery() !== 'sent' && delivery() !== 'sending';

  /** Switches do not reach the bar, so their button stands in the game. */
  const isScanned = !!session.handout.options.scan;

  let isFirstBoard = true;
  session.game.addEventListener('flip', () => (isFirstBoard = false));

  const ending: Feature = {
    name: 'hand-in',
    styles: '.delivery { font-weight: 600; }',
    create: () => ({
      render: {
        // It is the loud button once there is nothing more to play, unless the result goes by itself.
        action() {
          const rank = session.isFinished && delivery() !== 'waiting' ? 3 : -1;
          return isByHand() ? { name: 'hand-in', label: words('handIn'), rank, act: handIn } : [];
        },
        button() {
          if (!isScanned || !isByHand() || session.game.state.phase === 'over') return undefined;
          return button(words('handIn'), handIn, { id: 'handIn', look: 'button' });
        },
        afterword() {
          const state = session.isFinished && delivery();
          if (!state) return undefined;
          return html`<p class="delivery" role="status" .textContent=${words(NEWS[state])}></p>`;
        },
      },
    }),
  };

  const link = (): TemplateResult =>
    html`${button(words('notMe', { name: isolated(session.progress.name) }), () => turn.askWho(), { id: 'notMe' })}
    ${isByHand() && !isScanned ? button(words('handIn'), handIn, { id: 'handIn' }) : nothing}`;

  function warning(): string | undefined {
    const state = delivery();
    const isOnCard = session.isFinished && session.game.state.phase === 'over';
    if (state && isByHand() && !isOnCard) return words(NEWS[state]);
    const isNews = turn.person.hasNewBoard && isFirstBoard;
    return isNews ? words('cardsChanged') : extras.warning?.();
  }

  const features = [ending, ...(extras.features ?? [])];
  await showSession(session, words, { features, link, warning });
  if (turn.starts) await start(session);
  watchForAnother(session, turn);
}

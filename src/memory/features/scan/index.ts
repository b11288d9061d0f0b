import { element, set } from '../../../shared/dom.js';
import { asWord } from '../../../shared/values.js';
import { lastTry, phaseOf } from '../../engine/rules.js';
import { badOption, optionText, readTime } from '../../options.js';
import { isComputersTurn } from '../../timing.js';
import type { Feature, Kit } from '../feature.js';
import { Highlight } from './highlight.js';
import { findStops } from './stops.js';

export { styles } from './styles.js';

export const messages = {
  scanStart: 'Press Space or Enter to start.',
  scanPick: 'Space or Enter picks. Escape pauses.',
  scanStep: 'Space or Tab moves, Enter picks.',
  scanLeave: 'Leave',
  scanLeft: 'You have left. Space or Enter goes back in.',
};

const EXAMPLES = '2, step';

/** With two switches, a board up to this size takes fewer presses tile by tile than by rows. */
const SMALL_BOARD = 24;

/** A second press this soon is a bounce of the switch, or a tremor. */
const BOUNCE = 200;

/** Seconds for each stop, or 0 for a highlight that is moved by a switch. */
function readPace(text: string): number {
  if (asWord(text) === 'step') return 0;
  const seconds = readTime('scan', text, EXAMPLES);
  return seconds >= 0.1 ? seconds : badOption('scan', text, EXAMPLES);
}

const isPlain = ({ altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean =>
  !(altKey || ctrlKey || metaKey || shiftKey);

const isSwitch = (event: KeyboardEvent): boolean =>
  isPlain(event) && [' ', 'Enter'].includes(event.key);

const targetOf = (event: Event): HTMLElement => event.composedPath()[0] as HTMLElement;

/** Play with one switch or two: a highlight goes through the tiles and the buttons. */
export function create({ host, words, controller }: Kit<typeof messages>): Feature {
  const help = element('p', { class: 'scan-help' });
  const leave = element('button', { type: 'button', class: 'button', part: 'button leave' });
  /** Comes after every control, so that a Tab from here goes on into the page. */
  const end = element('p', { class: 'unseen', tabindex: 0, hidden: '' });
  const highlight = new Highlight(() =>
    findStops(host.renderRoot, controller.play!.game, byRows()),
  );
  let seconds = 0;
  let timer: number | undefined;
  let listening: AbortController | undefined;
  /** Someone who has come to a button by Tab has a whole keyboard, and means to press it. */
  let tabbed = false;
  /** Set from a press until the game has been drawn again. */
  let pressed = false;
  /** When the last press was, unless the highlight has been moved since. */
  let pressedAt = -Infinity;

  const byRows = (): boolean =>
    seconds > 0 || controller.play!.game.deal.tiles.length > SMALL_BOARD;

  /** A pick would be refused, or the player is still looking at what the last one turned up. */
  function mustWait(): boolean {
    const play = controller.play!;
    const phase = phaseOf(play.game);
    if (phase === 'over') return false;
    const isLooking = lastTry(play.game).outcome === 'miss' && play.setup.flipBack !== Infinity;
    return phase === 'preview' || isComputersTurn(play) || isLooking;
  }

  function wait(): void {
    clearTimeout(timer);
    timer = seconds ? setTimeout(onTime, seconds * 1000) : undefined;
    host.requestUpdate();
  }

  function onTime(): void {
    if (mustWait()) highlight.clear();
    else move();
    wait();
  }

  function pause(): void {
    clearTimeout(timer);
    timer = undefined;
    pressedAt = -Infinity;
    highlight.clear();
    host.requestUpdate();
  }

  function move(): void {
    pressedAt = -Infinity;
    highlight.move();
  }

  function press(): void {
    if (performance.now() - pressedAt < BOUNCE) return;
    pressedAt = performance.now();
    const isResting = timer !== undefined && mustWait();
    if (!highlight.isOn && !isResting) highlight.restart();
    else if (highlight.isOn) {
      const control = highlight.choose();
      if (control && seconds) highlight.clear();
      pressed = !!control;
      control?.click();
    }
    wait();
  }

  function quit(): void {
    pause();
    end.hidden = false;
    end.focus();
  }

  function onKey(event: KeyboardEvent): void {
    const target = targetOf(event);
    const isMove = isPlain(event) && !seconds && [' ', 'Tab'].includes(event.key);
    const byTab = tabbed;
    if (event.key !== 'Shift') tabbed = event.key === 'Tab';
    if (target.matches('input,textarea,select') || target.isContentEditable) return;
    if (event.key === 'Escape') return seconds ? pause() : quit();
    if (event.key === 'Tab' && (!isMove || target === end)) return pause();
    if (!isMove && !isSwitch(event)) return;
    if (seconds && byTab && timer === undefined && !target.closest('memory-tile')) return;
    event.preventDefault();
    // A switch is often held for longer than a key.
    if (event.repeat) return;
    if (isMove) move();
    else press();
  }

  /** Someone with one switch cannot Tab to the game, so the first press finds it. */
  function onPageKey(event: KeyboardEvent): void {
    const { body, defaultView } = host.ownerDocument;
    const { top, bottom } = host.getBoundingClientRect();
    const isInView = bottom > 0 && top < defaultView!.innerHeight;
    if (targetOf(event) !== body || event.defaultPrevented || !isSwitch(event) || !isInView) return;
    event.preventDefault();
    if (!event.repeat) press();
  }

  function onFocus(event: FocusEvent): void {
    const target = targetOf(event);
    if (highlight.has(target)) return;
    if (!target.matches('button,a')) return pause();
    // A timed scan starts as the focus comes in. The game itself moves the focus after a deal.
    const from = event.relatedTarget as Node | null;
    const hasEntered = !from || !(host.contains(from) || host.renderRoot.contains(from));
    if (seconds && (!hasEntered || timer !== undefined)) return;
    highlight.rest(target);
    wait();
  }

  /** A control that is taken away loses the focus too, but the game then gives it to another. */
  function onBlur(): void {
    // Not :focus-within, which stops at a game that fills the screen.
    const hasFocus = (): boolean => host.contains((host.getRootNode() as Document).activeElement);
    setTimeout(() => hasFocus() || pause());
  }

  function listen(signal: AbortSignal): void {
    const root = host.renderRoot as HTMLElement;
    const options = { signal, capture: true };
    root.addEventListener('keydown', onKey, options);
    // Some browsers press a button when Space comes up, whatever became of its going down.
    root.addEventListener(
      'keyup',
      (event) => event.key === ' ' && !tabbed && highlight.isOn && event.preventDefault(),
      options,
    );
    root.addEventListener('focusin', onFocus, options);
    root.addEventListener('focusout', onBlur, options);
    host.ownerDocument.addEventListener('keydown', onPageKey, { signal });
    root.append(end);
    signal.addEventListener('abort', () => {
      pause();
      end.remove();
    });
  }

  function follow(): void {
    const isOn = host.isConnected && !!controller.play?.setup.hooks?.includes(feature);
    if (isOn && !listening) listen((listening = new AbortController()).signal);
    if (!isOn) {
      listening?.abort();
      listening = undefined;
    } else if (pressed && !seconds && highlight.isOn && byRows()) highlight.restart();
    pressed = false;
  }

  leave.onclick = quit;
  end.onblur = () => {
    end.hidden = true;
    host.requestUpdate();
  };
  host.addController({ hostUpdated: follow, hostDisconnected: follow });

  const feature: Feature = {
    configure(setup) {
      const before = seconds;
      seconds = readPace(optionText(host.scan, '2'));
      if (seconds !== before) pause();
      return setup;
    },
    render: {
      row() {
        const timed = timer === undefined ? 'scanStart' : 'scanPick';
        set(end, { text: words.text('scanLeft') });
        const stepped = end.hidden ? 'scanStep' : 'scanLeft';
        return set(help, { text: words.text(seconds ? timed : stepped) });
      },
      button: () => (seconds ? undefined : set(leave, { text: words.text('scanLeave') })),
    },
  };
  return feature;
}

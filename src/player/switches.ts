// The game's own scan ends at its edge. This takes switches through a dialog or a question.
import { Bounces, frame, switchOf } from '../memory/authoring.js';

/**
 * @param scan The game's option of that name. With none, the keys stay as they are.
 * @param stops Selects the buttons that lead somewhere with no typing.
 */
export function scanButtons(box: HTMLElement, scan?: string, stops = 'button'): void {
  if (!scan) return;
  const seconds = scan === 'step' ? 0 : Number(scan) || 2;
  const bounces = new Bounces();
  /** Off at first, so that a late press that was meant for the game only lights a button. */
  let isOn = false;
  let timer: number | undefined;
  let framed: Animation | undefined;

  function move(): void {
    const buttons = [...box.querySelectorAll<HTMLElement>(stops)];
    const here = isOn ? buttons.indexOf(document.activeElement as HTMLElement) : -1;
    const next = buttons[(here + 1) % buttons.length];
    if (!next) return;
    rest();
    next.focus();
    [isOn, framed] = [true, frame(next)];
    if (seconds) timer = setTimeout(() => next.matches(':focus') && move(), seconds * 1000);
  }

  function rest(): void {
    clearTimeout(timer);
    framed?.cancel();
  }

  function onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const which = switchOf(event, !!seconds);
    // Tab goes on to the field, for whoever types the name.
    if (event.key === 'Tab') isOn = true;
    if (!which || event.key === 'Tab' || target.matches(':read-write')) return;
    event.preventDefault();
    if (!bounces.takes(which, event)) return;
    if (which === 'pick' && isOn && target.matches('button')) target.click();
    else move();
  }

  function onKeyUp(event: KeyboardEvent): void {
    const which = switchOf(event, !!seconds);
    if (!which) return;
    bounces.release(which, event);
    // Some browsers press a button when Space comes up.
    event.preventDefault();
  }

  box.addEventListener('keydown', onKey);
  box.addEventListener('keyup', onKeyUp);
  box.addEventListener('focusout', rest);
}

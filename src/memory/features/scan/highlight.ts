import type { Stop, Stops } from './stops.js';

/** An attribute, because a tile's and a button's classes are rewritten as they change. */
const LIT = 'data-scan';

/** For a control that is out of the styles' reach. An animation outranks the page's own rules. */
export function frame(control: HTMLElement, isRow = false): Animation {
  const outline = `6px ${isRow ? 'dashed' : 'solid'} #ffe000`;
  const look = { outline, outlineOffset: '-2px', boxShadow: `0 0 0 ${isRow ? 5 : 8}px #000` };
  return control.animate([look, look], { fill: 'forwards' });
}

/** The highlight: where it is, and where it goes next. It takes the focus with it. */
export class Highlight {
  readonly #find: () => Stops;
  #lit: Stop = [];
  /** The row that it has gone into. */
  #row?: Stop;
  #frames: Animation[] = [];

  constructor(find: () => Stops) {
    this.#find = find;
  }

  get isOn(): boolean {
    return this.#lit.length > 0;
  }

  has(control: unknown): boolean {
    return this.#lit.includes(control as HTMLElement);
  }

  /** Goes to the stop that holds a control, or else to the control alone, and leaves the focus. */
  rest(control: HTMLElement): void {
    this.#row = undefined;
    this.#light(this.#find().stops.find((stop) => stop.includes(control)) ?? [control]);
  }

  /** After a row's last control comes that row again, for someone who was too slow. */
  move(): void {
    const { order, stops } = this.#find();
    const here = order.indexOf(this.#lit.at(-1)!);
    const isAhead = (control: HTMLElement): boolean => order.indexOf(control) > here;
    const row = this.#row && stops.find((stop) => stop.some((each) => this.#row!.includes(each)));
    const within = row?.find(isAhead);
    if (!within) this.#row = undefined;
    this.#go(
      within ? [within] : (row ?? stops.find(([first]) => isAhead(first!)) ?? stops[0] ?? []),
    );
  }

  /** Goes back to the first stop. */
  restart(): void {
    this.clear();
    this.move();
  }

  /** Goes into a row, or else gives the control to press. */
  choose(): HTMLElement | undefined {
    const [first, second] = this.#lit;
    this.#row = second && this.#lit;
    if (!second) return first;
    this.#go([first!]);
    return undefined;
  }

  clear(): void {
    this.#row = undefined;
    this.#light([]);
  }

  #go(stop: Stop): void {
    this.#light(stop);
    // A focus alone would centre it, and so push the rest of the game off the screen.
    stop[0]?.focus({ preventScroll: true });
    stop[0]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #light(stop: Stop): void {
    for (const control of this.#lit) control.removeAttribute(LIT);
    for (const control of stop) control.setAttribute(LIT, stop.length > 1 ? 'row' : 'one');
    for (const each of this.#frames) each.cancel();
    this.#frames = stop
      .filter((control) => control.closest('[slot]'))
      .map((control) => frame(control, stop.length > 1));
    this.#lit = stop;
  }
}

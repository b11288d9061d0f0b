/** Less than this is too little to play in, and a little scrolling is then the smaller evil. */
const LEAST = 340;
const MARGIN = 20;

/**
 * How much of this page can be seen at once. A learning system's frame is often higher than what
 * the screen has left below its header.
 */
function visibleHeight(): number {
  let [offset, outer]: [number, Window] = [0, window];
  // A frame of another origin gives no `frameElement`.
  for (let frame; (frame = outer.frameElement);) {
    outer = outer.parent;
    offset += frame.getBoundingClientRect().top + frame.clientTop + outer.scrollY;
  }
  const left = outer.innerHeight - offset;
  return Math.min(innerHeight, left < LEAST ? outer.innerHeight : left);
}

/** Gives the game all the height that the bar below it leaves. */
export function fillScreen(game: HTMLElement, bar: HTMLElement, signal?: AbortSignal): void {
  const page = game.parentElement!;
  function fit(): void {
    if (signal?.aborted) return;
    const height = visibleHeight();
    page.style.minHeight = `${height}px`;
    game.style.setProperty('--memory-max-height', `${height - bar.offsetHeight - MARGIN}px`);
  }
  signal?.addEventListener('abort', () => page.style.removeProperty('min-height'));
  fit();
  addEventListener('resize', fit, { signal });
  // In the next frame, since a change of size within this one would be reported as an error.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(bar);
}

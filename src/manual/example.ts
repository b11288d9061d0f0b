// Runs first in each example's page, which is usually in a frame of the manual.
const frame = frameElement as HTMLElement | null;

// `scan` would find the manual by this, and take the Space that is meant to scroll it.
Object.defineProperty(window, 'frameElement', { value: null });

if (frame) {
  // The frame follows its content, so the game must not take its height from the frame.
  const height = getComputedStyle(frame).getPropertyValue('--game-height');
  document.documentElement.style.setProperty('--memory-max-height', height);
  addEventListener('DOMContentLoaded', () => {
    const main = document.querySelector('main')!;
    new ResizeObserver(() => {
      // The frame's new size would come back to the game's own observers within this round.
      requestAnimationFrame(() => frame.style.setProperty('--needed', `${main.offsetHeight}px`));
    }).observe(main);
  });
}

export {};

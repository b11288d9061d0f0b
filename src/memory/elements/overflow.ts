/**
 * Gives the class `long` to the text of each cell that it observes, if the text does not fit.
 * An observer is told after the browser's own layout, so a flip forces none.
 */
export const overflowObserver = (changed: () => void): ResizeObserver =>
  new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const text = target.querySelector<HTMLElement>('.text');
      if (!text) continue;
      if (!CSS.supports('width:1cqw'))
        text.style.setProperty('--_percent', `${contentRect.width / 100}px`);
      const long = text.scrollHeight > text.clientHeight + 2 || text.scrollWidth > text.clientWidth;
      // Rendering inside the observer's own callback could raise a "loop" error in the page.
      if (long !== text.matches('.long')) requestAnimationFrame(changed);
      text.classList.toggle('long', long);
    }
  });

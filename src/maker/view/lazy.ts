// Screens that come when they are first needed. A traveller never loads those for classes.
import { html } from 'lit';
import { once } from '../cache.js';
import { classroom } from '../classroom/classroom.js';
import { loadPart } from '../parts.js';
import { inTime } from '../request.js';
import { update } from '../updates.js';
import { explain, say } from '../words/index.js';
import { alert, button } from './controls.js';

/** Gives a function that shows a screen once all that it needs has come. */
function lazy(fetch: () => Promise<unknown>): (screen?: unknown) => unknown {
  let state: 'idle' | 'loading' | 'ready' | Error = 'idle';

  async function load(): Promise<void> {
    state = 'loading';
    state = await fetch().then(
      () => 'ready' as const,
      (error: Error) => error,
    );
    update();
  }

  return (screen) => {
    if (state === 'idle') void load();
    if (state === 'ready') return screen;
    const trouble = state instanceof Error && [alert(explain(state)), button('tryAgain', load)];
    return html`<div class="empty stack">${trouble || say('loading')}</div>`;
  };
}

/** The page names the game's script, but does not run it. Without it, all but playing still works. */
const loadGame = once(async (): Promise<void> => {
  if (customElements.get('memory-game')) return;
  const named = document.querySelector('template')!.content.querySelector('script')!;
  const script = Object.assign(document.createElement('script'), {
    src: named.getAttribute('src'),
  });
  const ended = new Promise((resolve) => (script.onload = script.onerror = resolve));
  document.head.append(script);
  await inTime(ended).catch(() => {});
});

export const loadEditing = (): Promise<typeof import('./editing.js')> =>
  Promise.all([loadPart('editing', import('./editing.js')), loadGame()]).then(([part]) => part);

export const withEditing = lazy(loadEditing);

export const withClasses = lazy(() =>
  Promise.all([loadEditing(), loadPart('class', import('./class/index.js')), classroom.ready()]),
);

export const withPrinting = lazy(() => loadPart('print', import('./print/index.js')));

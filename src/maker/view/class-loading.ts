// The screens for classes come when they are first needed. A traveller never loads them.
import { html } from 'lit';
import { classroom } from '../classroom/classroom.js';
import { inTime } from '../request.js';
import { update } from '../updates.js';
import { explain, refusal, say } from '../words/index.js';
import { alert, button } from './controls.js';

let state: 'idle' | 'loading' | 'ready' | Error = 'idle';

async function load(): Promise<void> {
  state = 'loading';
  const screens = inTime(import('./class/index.js')).catch(() => {
    throw refusal('partFailed', { name: 'class' });
  });
  state = await Promise.all([screens, classroom.ready()]).then(
    () => 'ready' as const,
    (error: Error) => error,
  );
  update();
}

export function withClasses(screen: unknown): unknown {
  if (state === 'idle') void load();
  if (state === 'ready') return screen;
  const trouble = state instanceof Error && [alert(explain(state)), button('tryAgain', load)];
  return html`<div class="empty stack">${trouble || say('loading')}</div>`;
}

// An assignment on the play page.
import { wordsFor } from './language.js';
import { playAsPupil, type Line } from './pupil/index.js';
import type { Session } from './session.js';
import { withFiles, type Source } from './source.js';
import { pupilEnglish } from './words/pupil.js';

export async function playAssigned(source: Source): Promise<void> {
  const { room, outbox, media } = source;
  const [handout, features] = withFiles(source, source.handout);
  const { teacher = '' } = handout.options;
  const words = await wordsFor(document.documentElement.lang, pupilEnglish, '.pupil');
  let line: Line | undefined;
  if (room && outbox && /^[\da-f]{64}$/.test(teacher))
    line = (await import('./pupil/line.js')).lineTo(room, outbox, words);
  function onSession(session: Session): void {
    const redraw = (): boolean => session.dispatchEvent(new Event('change'));
    media?.addEventListener('change', redraw, { signal: session.signal });
  }
  const extras = { features, warning: () => source.media?.warning };
  await playAsPupil(handout, words, { extras, line, onSession });
}

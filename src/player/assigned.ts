// An assignment on the play page.
import { chooseLanguage } from '../i18n/languages.js';
import type { Words } from '../i18n/words.js';
import type { Key } from './english.js';
import { moreWords } from './language.js';
import { playAsPupil, type Line } from './pupil/index.js';
import type { Session } from './session.js';
import { mediaWarning, withFiles, type Source } from './source.js';
import { gameEnglish } from './words/game.js';
import { pupilEnglish } from './words/pupil.js';

export async function playAssigned(source: Source, pageWords: Words<Key>): Promise<void> {
  const { room, outbox, media } = source;
  const [handout, features] = withFiles(source, source.handout);
  const { lang, teacher = '' } = handout.options;
  const words = await moreWords(chooseLanguage([lang]), { ...gameEnglish, ...pupilEnglish });
  let line: Line | undefined;
  if (room && outbox && /^[\da-f]{64}$/.test(teacher))
    line = (await import('./pupil/line.js')).lineTo(room, outbox, words);
  function onSession(session: Session): void {
    const redraw = (): boolean => session.dispatchEvent(new Event('change'));
    media?.addEventListener('change', redraw, { signal: session.signal });
  }
  const extras = { features, warning: () => mediaWarning(source, pageWords) };
  await playAsPupil(handout, words, { extras, line, onSession });
}

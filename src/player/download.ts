import { chooseLanguage } from '../i18n/languages.js';
import { wordsIn, type Words } from '../i18n/words.js';
import type { Message } from '../shared/problem.js';
import { idsOf } from './formats/ids.js';
import { HANDOUT_ID, withMedia, type Handout } from './handout.js';

/** The game in a downloaded page. It is in the page, since nothing can be fetched on file://. */
export function readDownload<Key extends string>(
  english: Record<Key, Message>,
): [Handout, Words<Key>] {
  const { handout, words } = JSON.parse(document.getElementById(HANDOUT_ID)!.textContent);
  // Each picture and sound stands once, in the list that shows where scripts do not run.
  const media = document.querySelectorAll<HTMLImageElement>('[data-media]');
  const sources = new Map(Array.from(media, ({ dataset, src }) => [dataset.media, src]));
  document.getElementById('pairs')!.remove();
  return [
    { ...withMedia(handout, (address) => sources.get(address)!), ids: idsOf(handout) },
    wordsIn(chooseLanguage([handout.options.lang]), english, words),
  ];
}

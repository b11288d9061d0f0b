import { Speech } from '../../memory/authoring.js';
import type { Options } from '../../player/index.js';
import { isMissing, type Card, type Side } from '../project.js';
import { knownUrl, urlOf } from '../store/media.js';
import { languageName, t } from '../words/index.js';

const speech = new Speech();
const player = new Audio();

const hasRecording = ({ audio }: Card): boolean => !!audio && !isMissing(audio);

export const isAudible = (card: Card, side: Side, { speak = '' }: Options): boolean =>
  hasRecording(card) || (['true', side].includes(speak) && !!(card.text || card.alt)?.trim());

/** Safari plays a sound only in the very moment of a press, so it must be at hand by then. */
export function prepare(card: Card): void {
  if (hasRecording(card)) urlOf(card.audio!);
}

export function hush(): void {
  speech.stop();
  player.pause();
}

/** Plays a card as the game would: its recording, or else its words. */
export async function listen(
  card: Card,
  options: Options,
  failed: (why: string) => void,
): Promise<void> {
  hush();
  const lang = card.lang || options.lang || 'en';
  if (!hasRecording(card)) {
    const noVoice = t('noVoice', { language: languageName(lang) });
    return speech.say(card.text || card.alt!, lang, (worked) => worked || failed(noVoice));
  }
  player.src = knownUrl(card.audio!) ?? (await urlOf(card.audio!)) ?? '';
  // A second press breaks off the first.
  await player.play().catch(({ name }: Error) => name === 'AbortError' || failed(t('soundBad')));
}

import { makePair, MAX_PAIRS, toFace } from '../memory/deck/pairs.js';
import type { DeckFile, Face, Pair } from '../memory/deck/types.js';
import { Problem } from '../shared/problem.js';
import { decodeEntities, htmlText } from './html.js';
import { type Locate, locateFace, mediaType } from './media.js';
import { problem, type Warn } from './problems.js';

export type Content = Omit<DeckFile, 'warnings'>;

/** A board holds no more. */
const MAX_PAIRS_PER_DEAL = 100;

export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** H5P's editor marks a fresh upload with "#tmp", which some exports keep. */
const pathOf = (file: unknown): string => textOf(fieldsOf(file).path).replace(/#tmp$/, '');

/** A sound is a list of the same recording in several formats. Every browser plays MP3. */
function soundOf(files: unknown): string | undefined {
  const paths = [files].flat().map(pathOf).filter(Boolean);
  return paths.find((path) => mediaType(path) === 'audio/mpeg') ?? paths[0];
}

function readFace(picture: unknown, alt: unknown, sounds: unknown): Face | undefined {
  const [image, audio] = [pathOf(picture), soundOf(sounds)];
  // An alt text stays behind when its picture is removed, and H5P then ignores it.
  return image || audio ? toFace({ image, alt: decodeEntities(textOf(alt)), audio }) : undefined;
}

/** Flashcards also has `cards`, but with questions and answers. */
function findCards({ cards }: Record<string, unknown>): unknown[] {
  const isOther = (card: unknown): boolean =>
    typeof card !== 'object' || ['text', 'answer', 'front'].some((key) => key in fieldsOf(card));
  if (!Array.isArray(cards) || cards.some(isOther)) throw problem('fileOtherJson');
  if (cards.length > MAX_PAIRS) throw new Problem('tooManyPairs', { max: MAX_PAIRS });
  return cards;
}

/** Reads the content.json of H5P.MemoryGame 1.0 to 1.3. */
export function readH5p(json: unknown, locate: Locate, warn: Warn): Content {
  const content = fieldsOf(fieldsOf(json).params ?? json);
  const pairs: Pair[] = [];
  findCards(content).forEach((item, index) => {
    const card = fieldsOf(item);
    // In version 1.0 a card is its picture.
    const first = readFace(card.image ?? card, card.imageAlt, card.audio);
    const second = readFace(card.match, card.matchAlt, card.matchAudio);
    const note = htmlText(textOf(card.description));
    if (!first) {
      // The editor starts with blank cards, which are no more a fault than an empty row.
      if (second || note || card.imageAlt) warn('cardEmpty', { number: index + 1 });
      return;
    }
    const a = locateFace(first, locate);
    const b = second && locateFace(second, locate);
    if (a && (b || !second)) pairs.push(makePair([a, b], note));
  });

  const backPath = pathOf(fieldsOf(content.lookNFeel).cardBack);
  const back = backPath && locate(backPath);
  const { numCardsToUse } = fieldsOf(content.behaviour);
  const wanted = typeof numCardsToUse === 'object' ? 0 : Math.floor(Number(numCardsToUse));
  return {
    pairs,
    wholePictures: true,
    ...(back && { back }),
    ...(wanted >= 2 && { pairsPerDeal: Math.min(wanted, pairs.length, MAX_PAIRS_PER_DEAL) }),
  };
}

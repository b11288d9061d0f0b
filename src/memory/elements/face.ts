import { span } from '../../shared/span.js';
import type { Art } from '../deck/built-in.js';
import { faceOf, markupOf } from '../deck/deck.js';
import { lastPlaced, nameOf, type View } from '../view.js';

/** What a face needs that arrives late, or not at all. */
export interface Media {
  art?: Art;
  image?: HTMLImageElement | null;
}

/** The type size, in hundredths of the tile's width, at which a text should fill but fit it. */
function typeSize(text: string): number {
  const letters = text
    // Accents and the joined parts of an emoji take no room, and two letters make one flag.
    .replace(/\u200d.|[\p{M}\p{EMod}]/gu, '')
    .replace(/\p{RI}/gu, 'm')
    // Chinese, Japanese and Korean letters are twice as wide, and a line may break among them.
    .replace(/[\u2e80-\ud7ff]/g, (_, at: number) => (at % 5 < 4 ? 'mm' : 'mm '));
  const longest = Math.max(...letters.split(/\s/, 99).map((word) => word.length));
  return Math.min(letters.length > 2 ? 22 : 52, 140 / longest, 82 / Math.sqrt(letters.length));
}

/** A face's text, with its inline markup if it has any. */
export function drawText(view: View, index: number, standIn = false): HTMLElement {
  const face = faceOf(view.setup.deck, view.game.deal.tiles[index]!);
  const { text, lang = '' } = nameOf(view, index);
  const markup = lastPlaced(view, 'markup', index) ?? markupOf.get(face)?.content?.cloneNode(true);
  const content = standIn ? text : (markup ?? face.text ?? text);
  const element = span({ className: 'text', lang, dir: 'auto', translate: false }, content);
  element.style.setProperty('--_type', `${typeSize(element.textContent)}`);
  return element;
}

/** What a tile shows when it is up. */
export function drawFace(view: View, index: number, { art, image }: Media): Node[] {
  const face = faceOf(view.setup.deck, view.game.deal.tiles[index]!);
  if (art) return [art.draw(face.text!)];
  const sign = lastPlaced(view, 'sign', index);
  const written = face.text || markupOf.get(face)?.content;
  const missing = face.image ? !image : !written && !sign;
  return [image, (written || missing) && drawText(view, index, missing), sign].filter(
    (node) => !!node,
  );
}

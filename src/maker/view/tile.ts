// A card face up, as the list, the library and the printed sheets show it.
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { largestType, measure, MIN_TYPE } from '../../memory/authoring.js';
import type { Options } from '../../player/index.js';
import { oncePer } from '../cache.js';
import { ratioValue } from '../deck.js';
import { isMissing, MISSING, type Card } from '../project.js';
import { knownUrl, urlOf } from '../store/media.js';
import { drawFormulas, outlineFormulas } from './formulas.js';
import { icon } from './icons.js';

const FONT = 'system-ui, sans-serif';

/** What a text has on a phone: in three columns, and in two. */
const PHONE_TILES = [
  [102, 72],
  [157, 52],
] as const;
/** A text this short fits any of them. */
const SURELY_FITS = 16;

export const sourceOf = (address: string): unknown =>
  knownUrl(address) ??
  until(
    urlOf(address).then((url) => url ?? nothing),
    nothing,
  );

/** An emoji, a letter or a small number, which is shown large. */
export const isSign = ({ text = '', image }: Card): boolean =>
  !image &&
  /^(\p{Extended_Pictographic}[^\p{L}\s]*|\S\S?)$/u.test(text.trim()) &&
  !/\p{Ll}{2}/u.test(text);

/** The size of type at which a card's text fits a box, or less than `MIN_TYPE`. */
export function typeFor(card: Card, width: number, height: number): number {
  const { text = '', image } = card;
  // A wide box has room for larger words than a square one of its height.
  const side = Math.sqrt(height * Math.max(width, height));
  const most = Math.min(side / (image ? 7 : isSign(card) ? 2 : 4.5), height * 0.7);
  return largestType(
    measure(outlineFormulas(text), FONT),
    width,
    image ? height / 2.5 : height,
    most,
  );
}

export const isTooLong = oncePer(
  (card: Card): boolean =>
    (card.text?.length ?? 0) > SURELY_FITS &&
    PHONE_TILES.every(([width, height]) => typeFor(card, width, height) < MIN_TYPE),
);

/** Black or white, whichever can be read on a colour. */
function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = colour.match(/\w\w/g)!.map((part) => parseInt(part, 16));
  return red * 0.3 + green * 0.59 + blue * 0.11 > 128 ? '#1d2529' : '#fff';
}

/** The custom properties that give tiles a game's colours. */
export const coloursOf = ({ back, accent, face }: Options): Record<string, string | undefined> => ({
  '--back': back || accent || undefined,
  '--face': face || undefined,
  '--face-ink': face ? inkOn(face) : undefined,
});

export function pictureOn(
  { image, alt = '', ratio, crop }: Card,
  options: Options,
): TemplateResult | typeof nothing {
  if (!image) return nothing;
  if (isMissing(image))
    return html`<span class="missing"
      >${icon('image')}<bdi .textContent=${image.slice(MISSING.length)}></bdi
    ></span>`;
  // The game shows a picture whole where it would lose over a third of it.
  const stretch = crop ? 1 : (ratio ?? 1) / ratioValue(options.ratio || '1');
  const isWhole = options.fit ? options.fit === 'contain' : Math.max(stretch, 1 / stretch) > 1.501;
  return html`<img
    class=${isWhole ? 'whole' : ''}
    alt=${alt}
    src=${sourceOf(image)}
    draggable="false"
  />`;
}

export const textOn = (text: string, options: Options): unknown =>
  options.math ? drawFormulas(text) : text;

/** A tile that cannot be edited. Its size is in its `--unit`. */
export function tile(
  card: Card,
  options: Options,
  [width, height]: readonly [number, number] = [200, 200],
): TemplateResult {
  const text = card.text || (card.image ? '' : (card.alt ?? ''));
  // A long text is fitted into a larger box, which is then scaled down.
  const fitted = (scale: number): number =>
    typeFor({ ...card, text }, (width - 24) * scale, height * 0.88 * scale);
  const scale = [1, 1.5, 2, 3].find((each) => fitted(each) >= MIN_TYPE * 1.2) ?? 4;
  return html`<span
    class="tile"
    translate="no"
    style="--type:${fitted(scale) / scale};--across:${width};--down:${height}"
  >
    ${pictureOn(card, options)} ${card.audio && !card.image && !card.text ? icon('audio') : nothing}
    ${text ? html`<span class="words" dir="auto" lang=${card.lang ?? nothing}>${textOn(text, options)}</span>` : nothing}
  </span>`;
}

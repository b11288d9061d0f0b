// The emoji that Find pictures offers for a column's words, and how one goes on a card.
import { showsPicture } from '../card.js';
import { langOf, type Card, type Project, type Row, type Side } from '../project.js';
import { lang } from '../words/index.js';
import { emojiLanguage, isSure, loadEmoji, type Offer } from './emoji.js';
import { proposeLanguage } from './propose-language.js';

export const otherOf = (side: Side): Side => (side === 'a' ? 'b' : 'a');

/** The emoji on a card's first line, if that has nothing else. */
export function emojiOn({ text = '' }: Card): string | undefined {
  const first = text.split('\n')[0]!.trim();
  const isAlone = /^[\p{Extended_Pictographic}\p{Emoji_Component}]+$/u.test(first);
  return isAlone && showsPicture({ text: first }) ? first : undefined;
}

export const wordsOn = (card: Card): string =>
  (card.text ?? '').replace(emojiOn(card) ?? '', '').trim();

/** In place of the one that it has. A description of that one goes with it. */
export const withEmoji = (card: Card, emoji?: string): Card => ({
  ...card,
  text: [emoji, wordsOn(card)].filter(Boolean).join('\n'),
  ...(emojiOn(card) && !card.audio && { alt: undefined }),
});

/** The pairs that have words, and no picture on either card. */
export const unpictured = (rows: Row[]): Row[] =>
  rows.filter(({ a, b }) => (a.text?.trim() || b.text?.trim()) && ![a, b].some(showsPicture));

/** The one that is set, or else the one that its words point to. */
export const columnTag = async (rows: Row[], side: Side): Promise<string | undefined> =>
  langOf(rows, side) ?? proposeLanguage(rows, side);

/** Those of these that the emoji have names in, each once. */
export const namedIn = (tags: (string | undefined)[]): string[] => [
  ...new Set(tags.flatMap((tag) => emojiLanguage(tag ?? '') ?? [])),
];

/** By the id of the row, for those that have any. Only a sure match is `exact`. */
export async function findOffers(
  { rows, options }: Project,
  side: Side,
  code: string,
): Promise<Map<string, Offer>> {
  const other = otherOf(side);
  const wanting = unpictured(rows).filter((row) => row[side].text?.trim());
  const hasPartners = wanting.some((row) => row[other].text?.trim());
  const otherTag = hasPartners ? await columnTag(rows, other) : undefined;
  // A guess at the other column's language does no harm: it can only confirm a choice.
  const guesses = langOf(rows, other) ? [otherTag] : [otherTag, options.lang, lang, 'en'];
  const checks = hasPartners ? namedIn(guesses) : [];
  const [offerFor, ...checkWith] = await Promise.all([code, ...checks].map(loadEmoji));
  const offers = wanting.map((row): [string, Offer] => {
    const offer = offerFor!(row[side].text!);
    const isChosen = isSure(offer, wordsOn(row[other]), checkWith);
    return [row.id, { ...offer, exact: isChosen ? offer.exact : undefined }];
  });
  return new Map(offers.filter(([, { choices }]) => choices.length));
}

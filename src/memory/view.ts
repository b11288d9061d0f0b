import { faceOf } from './deck/deck.js';
import { par } from './engine/par.js';
import { scoreOf, type Game } from './engine/rules.js';
import type { Words } from './messages.js';
import type { Play } from './setup.js';

export interface Ending {
  /** From 0 to 3. */
  stars: number;
  /** The headline, and then the details. */
  lines: string[];
}

/** Where a feature can put something. The first five belong to one tile. */
export interface Places {
  /** The text on a back. */
  back: string;
  /** What a face shows in place of its own text or markup. */
  markup: Node;
  /** A sign on a face. It stands for a face that has nothing else to show. */
  sign: Node;
  /** A mark on a found tile. */
  mark: Node;
  /** What a found tile is called, in place of "found". */
  found: string;
  /** What to do now, in place of "Find the pairs." */
  prompt: string;
  /** A row of the panel. */
  row: unknown;
  /** A figure beside the score. */
  figure: unknown;
  /** A control beside Start and Next. */
  button: unknown;
  /** The ending's stars and words, in place of the lone player's. */
  ending: Ending;
  /** What follows those words. */
  afterword: unknown;
}

/** A game, and what it takes to show it. */
export interface View extends Play {
  words: Words;
  /** What each feature puts in a place. One that has nothing there leaves a gap in the list. */
  placed<Place extends keyof Places>(place: Place, index?: number): (Places[Place] | undefined)[];
}

/** For a place with room for one: the feature furthest down the table wins. */
export const lastPlaced = <Place extends keyof Places>(
  view: View,
  place: Place,
  index?: number,
): Places[Place] | undefined => view.placed(place, index).filter(Boolean).pop();

export interface Phrase {
  text: string;
  /** Set for the author's own words, which are not to be translated. */
  lang?: string;
}

/** Two photos with one alt text must still be told apart. */
function sharesAlt({ game, setup: { deck } }: Play, index: number): boolean {
  const { tiles } = game.deal;
  const tile = tiles[index]!;
  const { alt } = faceOf(deck, tile);
  return tiles.some(
    (other) =>
      other.shows !== tile.shows && other.pair !== tile.pair && faceOf(deck, other).alt === alt,
  );
}

/** The name of a tile's face. It is also what stands in for a picture or a sound that is missing. */
export function nameOf(view: View, index: number): Phrase {
  const { game, setup, words } = view;
  const tile = game.deal.tiles[index]!;
  const { text, image, alt, audio, lang = words.pageLang || words.lang } = faceOf(setup.deck, tile);
  const number = tile.pair + 1;
  if (setup.deck.builtIn) return { text: alt ?? text!, lang: words.lang };
  if (text) return { text: image && alt && alt !== text ? `${alt}, ${text}` : (alt ?? text), lang };
  if (alt) return { text: sharesAlt(view, index) ? `${alt} ${number}` : alt, lang };
  return { text: words.text(audio && !image ? 'sound' : 'picture', { number }) };
}

/** The note of a found tile's pair. */
export function noteOf({ game, setup }: Play, index?: number): string | undefined {
  const find = index === undefined ? undefined : game.finds[index];
  return find ? setup.deck.pairs[find.pair]!.note : undefined;
}

/** Stars reward memory, not luck, so they go by slips. */
function starsOf({ slips, deal }: Game): number {
  if (slips > deal.board.pairs) return 1;
  return slips > deal.board.pairs / 4 ? 2 : 3;
}

export function describeEnding(view: View): Ending {
  const { game, words } = view;
  return (
    lastPlaced(view, 'ending') ?? {
      stars: starsOf(game),
      lines: [
        words.text('cleared', { count: scoreOf(game) }),
        words.text('par', { count: Math.round(par(game.deal.board.pairs)) }),
        words.text(game.slips ? 'slips' : 'noSlips', { count: game.slips }),
      ],
    }
  );
}

import { Problem } from '../../shared/problem.js';
import { asText, asWord } from '../../shared/values.js';
import { CAPTION, PICTURE, readFace, readText } from './markup-face.js';
import { makePair } from './pairs.js';
import type { Pair } from './types.js';

const ITEM = `memory-tile,tr,dt,li,audio,${PICTURE}`;

/** Is this in a child that the author gave a `slot`? That is no part of the deck. */
export function isSlotted(node: Node, game: Element): boolean {
  let child: Node | null = node;
  while (child && child.parentNode !== game) child = child.parentNode;
  return !!(child as Element | null)?.slot;
}

export const hasLooseText = (game: Element): boolean =>
  !!readText([...game.childNodes].filter((child) => !isSlotted(child, game)));

const findAll = (game: Element, selector: string): Element[] =>
  [...game.querySelectorAll(selector)].filter((each) => !isSlotted(each, game));

/** The caption of a figure, unless it is a gallery: that caption is no one picture's. */
const ownCaption = (figure: Element): string =>
  figure.querySelectorAll(PICTURE).length < 2 ? captionIn(figure) : '';

const captionIn = (element: Element): string =>
  readText(element.querySelector(CAPTION)?.childNodes);

/** @param figures Those already searched, or a gallery would be searched for each picture. */
function captionOf(item: Element, figures: Map<Element, string>): string {
  const figure = item.matches('img,audio,dt') && item.closest('figure,.wp-caption,.gallery-item');
  if (figure && !figures.has(figure)) figures.set(figure, ownCaption(figure));
  return (figure && figures.get(figure)) || captionIn(item);
}

/** The elements that hold an item's sides, and then its note. A header or title row has none. */
function partsOf(item: Element): Element[] {
  if (item.matches('tr')) {
    const inBody = item.matches(':not(thead,tfoot)>*');
    const hasPlainCell = item.querySelector('td:not([colspan]),td[colspan="1"]');
    return inBody && hasPlainCell ? [...item.children] : [];
  }
  const next = item.nextElementSibling;
  return next?.matches(`dt+dd:not(${CAPTION})`) ? [item, next] : [item];
}

/** The pairs that a game's children declare, or nothing if they declare no deck at all. */
export function readMarkup(game: Element, tilesEach: number): Pair[] | undefined {
  const pairs: Pair[] = [];
  const named = new Map<string, Pair>();
  const figures = new Map<Element, string>();
  let number = 0;
  let parts: Element[] = [];
  let outer: Element | undefined;

  for (const item of findAll(game, ITEM)) {
    if (outer?.contains(item) || parts[1]?.contains(item)) continue;
    // A list or a table may be there only to lay out tiles.
    if (!item.matches('memory-tile') && item.querySelector('memory-tile')) continue;
    outer = item;
    parts = partsOf(item);
    number++;
    const faces = parts.slice(0, tilesEach).map((part) => readFace(part, game));
    const [a, b] = faces;
    const note =
      asText(item.getAttribute('note')) ||
      readText(parts[tilesEach]?.childNodes) ||
      captionOf(item, figures);
    const name = asWord(item.getAttribute('pair'));
    const first = named.get(name);

    if (!a && item.matches('memory-tile')) throw new Problem('emptyTile', { number });
    if (first?.[tilesEach > 2 ? 'c' : 'b'])
      throw new Problem('crowdedPair', { value: item.getAttribute('pair')!, max: tilesEach });
    if (first)
      Object.assign(
        first,
        makePair(first.b ? [first.a, first.b, a] : [first.a, a], first.note || note),
      );
    else if (a && (b || !parts[1])) {
      pairs.push(makePair(faces, note));
      if (name) named.set(name, pairs.at(-1)!);
    } else if (a || b) console.warn(`memory-game: row ${number} has only one side.`);
  }

  return number || findAll(game, 'figure,table,ul,ol,dl').length ? pairs : undefined;
}

import { element } from '../../../shared/dom.js';
import { faceOf, markupOf } from '../../deck/deck.js';
import { drawText, nameOf, type View } from '../../view.js';

/** A small picture of a face, or its text, or the name of its sound. */
function drawSide(view: View, pair: number, side: 0 | 1): HTMLElement {
  const { tiles } = view.game.deal;
  const index = tiles.findIndex((tile) => tile.pair === pair && tile.side === side);
  const face = faceOf(view.setup.deck, tiles[index]!);
  if (!face.image) return drawText(view, index);
  const { text, lang } = nameOf(view, index);
  const srcset = markupOf.get(face)?.srcset ?? undefined;
  const image = element('img', {
    alt: text,
    lang,
    sizes: srcset && '4em',
    srcset,
    src: face.image,
  });
  return face.text ? element('span', {}, image, drawText(view, index)) : image;
}

/** The board's pairs side by side, numbered as their tiles are. A deck of twins needs none. */
export function drawRecap(view: View, label: string): HTMLElement | undefined {
  const { game, setup, words } = view;
  const numbers = new Map(game.finds.flatMap((find) => (find ? [[find.pair, find.number]] : [])));
  const last = game.finds.length;
  const pairs = [...new Set(game.deal.tiles.map(({ pair }) => pair))]
    .filter((pair) => setup.deck.pairs[pair]!.b)
    .sort((a, b) => (numbers.get(a) ?? last) - (numbers.get(b) ?? last));
  if (!pairs.length) return undefined;

  const items = pairs.map((pair) =>
    element(
      'li',
      {},
      element(
        'b',
        { 'aria-hidden': 'true' },
        numbers.has(pair) ? words.number(numbers.get(pair)!) : '?',
      ),
      drawSide(view, pair, 0),
      element('span', { class: 'unseen' }, ': '),
      drawSide(view, pair, 1),
    ),
  );
  // It may have to scroll, so the keyboard must reach it.
  return element(
    'ul',
    { class: 'recap', part: 'recap', tabindex: 0, 'aria-label': label },
    ...items,
  );
}

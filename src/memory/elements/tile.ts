import { element, set } from '../../shared/dom.js';
import { statusOf } from '../engine/rules.js';
import type { Feature } from '../features/feature.js';
import { lastPlaced, nameOf, type View } from '../view.js';
import { drawFace, type Media } from './face.js';
import type { Layout } from './layout.js';

const HIDDEN = { 'aria-hidden': 'true' };

let blank: HTMLElement | undefined;

/** A copy is several times quicker to make than a new tile. */
export function createCell(): HTMLElement {
  blank ??= element(
    'memory-tile',
    { role: 'gridcell' },
    element(
      'button',
      { type: 'button', tabindex: -1 },
      element('span', { class: 'back', part: 'back', ...HIDDEN }),
      element('span', { class: 'face', part: 'face', translate: 'no', inert: '', ...HIDDEN }),
    ),
  );
  return blank.cloneNode(true) as HTMLElement;
}

export const buttonOf = (cell: HTMLElement): HTMLElement => cell.firstChild as HTMLElement;

/** A tile that shows its face is named by its content, so that the face keeps its own `lang`. */
function drawName(view: View, index: number, position: string): Node[] {
  const { text, lang } = nameOf(view, index);
  const name = element(
    'span',
    { class: 'unseen' },
    position,
    element('span', { lang, translate: 'no' }, text),
  );
  if (view.game.finds[index])
    name.append(`, ${lastPlaced(view, 'found', index) ?? view.words.text('found')}`);
  return [name, ...view.placed('mark', index).filter((mark) => !!mark)];
}

export const showsFace = (view: View, index: number): boolean =>
  statusOf(view.game, index) !== 'down' || !!lastPlaced(view, 'reveal', index);

/** Brings a dealt tile up to date. While it shows its back, nothing of its face is in the DOM. */
export function updateCell(
  cell: HTMLElement,
  view: View,
  layout: Layout,
  index: number,
  media: Media,
): void {
  const { game, words } = view;
  const button = buttonOf(cell);
  const back = button.firstChild as HTMLElement;
  const face = back.nextSibling as HTMLElement;
  const status = statusOf(game, index);
  const kind = lastPlaced(view, 'kind', index);
  const position = `${words.text('tile', { number: index + 1 })}, ${kind ? `${kind}, ` : ''}`;
  const shown = showsFace(view, index);
  set(button, {
    value: index,
    class: shown && status === 'down' ? 'revealed' : status,
    part: `tile ${status}`,
    'aria-label': shown ? undefined : position + words.text('down'),
  });
  set(back, { text: lastPlaced(view, 'back', index) });
  while (face.nextSibling) face.nextSibling.remove();
  face.replaceChildren(...(shown ? drawFace(view, layout, index, media) : []));
  if (shown) face.after(...drawName(view, index, position));
  for (const feature of view.setup.hooks as Feature[]) feature.dress?.(cell, view, index);
}

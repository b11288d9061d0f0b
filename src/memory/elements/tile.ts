// Tiles are copied and changed by hand. A template for each makes a first board and a flip slower.
import { html, render } from 'lit';
import { span } from '../../shared/span.js';
import { statusOf } from '../engine/rules.js';
import { lastPlaced, nameOf, type View } from '../view.js';
import { drawFace, type Media } from './face.js';

let blank: Node | undefined;

export function createCell(): HTMLElement {
  blank ??= render(
    // prettier-ignore
    html`<memory-tile role="gridcell"><button type="button" tabindex="-1"><span class="back" part="back" aria-hidden="true"></span><span class="face" part="face" translate="no" aria-hidden="true" inert></span></button></memory-tile>`,
    document.createDocumentFragment(),
  ).startNode!.nextSibling!;
  return blank.cloneNode(true) as HTMLElement;
}

export const buttonOf = (cell: HTMLElement): HTMLButtonElement =>
  cell.firstChild as HTMLButtonElement;

/** A tile that shows its face is named by its content, so that the face keeps its own `lang`. */
function drawName(view: View, index: number, position: string): Node[] {
  const { text, lang = view.words.lang } = nameOf(view, index);
  const name = span({ className: 'unseen' }, position, span({ lang, translate: false }, text));
  if (!view.game.finds[index]) return [name];
  name.append(`, ${lastPlaced(view, 'found', index) ?? view.words.text('found')}`);
  return [name, ...view.placed('mark', index).filter((mark) => !!mark)];
}

/** Brings a dealt tile up to date. While it is down, nothing of its face is in the DOM. */
export function updateCell(cell: HTMLElement, view: View, index: number, media: Media): void {
  const { game, words } = view;
  const button = buttonOf(cell);
  const back = button.firstChild!;
  const face = back.nextSibling as Element;
  const status = statusOf(game, index);
  const position = `${words.text('tile', { number: index + 1 })}, `;
  button.value = `${index}`;
  button.className = status;
  button.setAttribute('part', `tile ${status}`);
  back.textContent = lastPlaced(view, 'back', index) ?? '';
  while (face.nextSibling) face.nextSibling.remove();
  if (status === 'down') {
    button.setAttribute('aria-label', position + words.text('down'));
    face.replaceChildren();
  } else {
    button.removeAttribute('aria-label');
    face.replaceChildren(...drawFace(view, index, media));
    face.after(...drawName(view, index, position));
  }
}

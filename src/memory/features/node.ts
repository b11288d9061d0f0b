import { render } from 'lit';

/** A template as a node, for the places on a tile. */
export function toNode(template: unknown): Element {
  const holder = document.createDocumentFragment();
  render(template, holder);
  return holder.firstElementChild!;
}

/** For the few nodes that are made too often, or kept too briefly, for a template to pay. */
export function span(
  properties: Partial<HTMLElement>,
  ...children: (Node | string)[]
): HTMLElement {
  const element = Object.assign(document.createElement('span'), properties);
  element.append(...children);
  return element;
}

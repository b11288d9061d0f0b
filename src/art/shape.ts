/** An SVG element as data. A string child is text. */
export type Shape = [
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Shape | string)[],
];

/** Builds DOM nodes, which a strict CSP allows where it blocks markup and data: images. */
export function drawShape([tag, attributes, ...children]: Shape): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(
    ...children.map((child) => (typeof child === 'string' ? child : drawShape(child))),
  );
  return element;
}

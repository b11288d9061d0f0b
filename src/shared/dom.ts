// Memory's board and panel are a few lasting nodes, written to by hand. That keeps Lit's template
// renderer, an eighth of the main script, out of a first board's way.

/** Attributes, and `text` for the element's whole content. Undefined removes an attribute. */
type Values = Record<string, string | number | undefined>;

const written = new WeakMap<Element, Values>();

/** Writes only what has changed since the last call, so a translated text stays translated. */
export function set(element: HTMLElement, values: Values): HTMLElement {
  const last = written.get(element) ?? {};
  written.set(element, last);
  for (const name in values) {
    const value = values[name];
    if (value === last[name]) continue;
    last[name] = value;
    if (name === 'text') element.textContent = `${value ?? ''}`;
    // A strict CSP blocks the attribute, but not this.
    else if (name === 'style') element.style.cssText = `${value}`;
    else if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
  return element;
}

export function element(
  tag: string,
  values: Values = {},
  ...children: (Node | string)[]
): HTMLElement {
  const created = set(document.createElement(tag), values);
  created.append(...children);
  return created;
}

/** Makes these the children, without moving one that stays: that would take its focus. */
export function fill(parent: HTMLElement, children: unknown[]): HTMLElement {
  const wanted = children.filter(Boolean) as Node[];
  for (const child of [...parent.childNodes]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, at) => {
    const there = parent.childNodes[at] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
  return parent;
}

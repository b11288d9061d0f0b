import temml from 'temml';

/** Temml's `render` refuses a page with no doctype, which many a CMS preview is. This is its inside. */
const { __renderToMathMLTree: toTree } = temml as unknown as {
  __renderToMathMLTree(tex: string, options: object): { toNode(): Element };
};

/** A formula is for the eye: it may not name, colour or lead to anything. */
const DROPPED_ATTRIBUTES = /^(id|href|src|on.*|data-.*|mathcolor|mathbackground)$/;
const DROPPED_STYLES = ['color', 'background-color', 'border-color'];

function disarm(math: Element): Element {
  for (const link of math.querySelectorAll('a')) link.replaceWith(...link.childNodes);
  // A rule, such as a blank to fill in, is a space with a colour.
  const rules = math.querySelectorAll('mspace[mathbackground]');
  for (const rule of rules) rule.classList.add('rule');
  for (const each of [math, ...math.querySelectorAll('*')] as MathMLElement[]) {
    for (const name of each.getAttributeNames()) {
      if (DROPPED_ATTRIBUTES.test(name)) each.removeAttribute(name);
    }
    for (const name of DROPPED_STYLES) each.style.removeProperty(name);
  }
  return math;
}

/**
 * A formula as MathML. Throws if it is wrong.
 * @param wraps Whether a line may break after its operators.
 */
export function typeset(typed: string, wraps: boolean): Element {
  // Word and WordPress curl a prime, and make a dash of a minus.
  const tex = typed.replace(/[‘’′]/g, "'").replace(/[”″]/g, "''").replaceAll('–', '-');
  // A fraction in the small style of running text is too small for a tile.
  const tree = toTree(wraps ? tex : `\\displaystyle ${tex}`, {
    throwOnError: true,
    trust: false,
    maxExpand: 1000,
    maxSize: [6, 60],
    macros: {},
    wrap: wraps ? 'tex' : 'none',
  });
  return disarm(tree.toNode());
}

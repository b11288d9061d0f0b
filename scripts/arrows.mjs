// Function declarations compress better as arrows, beside all the other arrows.
import { parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';

const holds = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;

/** Rewrites each function that needs no `this` and no hoisting. */
export function toArrows(code) {
  const functions = [];
  const uses = new Map();
  fullAncestor(parse(code, { ecmaVersion: 2022 }), (node, _, ancestors) => {
    if (node.type === 'FunctionDeclaration') functions.push({ ...node, scope: ancestors.at(-2) });
    if (node.type === 'Identifier') uses.set(node.name, [...(uses.get(node.name) ?? []), node]);
  });

  // One that is named above its place may be called before it, and so may all that it names.
  const hoisted = [];
  const isEarly = ({ id, start, scope }) =>
    uses
      .get(id.name)
      .some(
        (use) =>
          holds(scope, use) &&
          (use.start < start ||
            hoisted.some((other) => other.scope === scope && holds(other, use))),
      );
  for (let next; (next = functions.find((each) => !hoisted.includes(each) && isEarly(each)));) {
    hoisted.push(next);
  }

  const isPlain = ({ start, end, generator }) =>
    !generator && !/\b(this|arguments)\b/.test(code.slice(start, end));
  return functions
    .filter((each) => !hoisted.includes(each) && isPlain(each))
    .flatMap(({ start, end, id, body, async }) => [
      [start, id.end, `let ${id.name} = ${async ? 'async' : ''}`],
      [body.start, body.start, '=>'],
      [end, end, ';'],
    ])
    .sort((a, b) => b[0] - a[0] || b[1] - a[1])
    .reduce((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), code);
}

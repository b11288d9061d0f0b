// For features that use Lit's templates. They ship in the classroom pack, which has the renderer.
import { render, type TemplateResult } from 'lit';

/** Gives a function that renders one template, with changing values, as one lasting element. */
export function lastingNode(): (template: TemplateResult) => Element {
  const holder = document.createDocumentFragment();
  let element: Element | undefined;
  return (template) => {
    render(template, holder);
    return (element ??= holder.firstElementChild!);
  };
}

/** A template as a new element. */
export const toNode = (template: TemplateResult): Element => lastingNode()(template);

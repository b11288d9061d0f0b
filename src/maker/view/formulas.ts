import { splitFormulas } from '../../memory/authoring.js';
import { element } from '../../shared/dom.js';
import { update } from '../updates.js';

type Setter = typeof import('../../memory/formulas.js');

let setter: Setter | undefined;
let loading: Promise<void> | undefined;
/** By their TeX. Null for one that is wrong. */
const drawn = new Map<string, Element | null>();

export const canDrawFormulas = (): boolean => !!setter;

/** Formulas show as typed until this has come, and if it never does. */
export const loadFormulas = (): Promise<void> =>
  (loading ??= import('../../memory/formulas.js').then(
    (loaded) => {
      document.head.append(element('style', {}, loaded.styles.join('\n')));
      setter = loaded;
      update();
    },
    () => {},
  ));

function formulaOf(tex: string): Element | null | undefined {
  loadFormulas();
  if (setter && !drawn.has(tex)) {
    try {
      const math = setter.typeset(tex);
      const width = setter
        .fitFormula(math, document.body)
        ?.widths.reduce((sum, each) => sum + each, 0);
      const formula = element('span', { class: 'formula', style: `--wide:${width ?? 1}` }, math);
      drawn.set(tex, formula);
    } catch {
      drawn.set(tex, null);
    }
  }
  return drawn.get(tex);
}

export const hasBadFormula = (text = ''): boolean =>
  splitFormulas(text).some(({ tex }) => tex && formulaOf(tex) === null);

/** A text with its formulas drawn. */
export const drawFormulas = (text: string): (Node | string)[] =>
  splitFormulas(text).map(({ typed, tex }) => (tex && formulaOf(tex)?.cloneNode(true)) || typed);

/** A text with each formula as a word of about its width, to be measured. */
export const outlineFormulas = (text: string): string =>
  splitFormulas(text)
    .map(({ typed, tex }) => tex?.replace(/\\[a-z]+|[{}^_]/gi, '') ?? typed)
    .join('');

// Where cards lie on paper. All lengths are in millimetres.

export const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] } as const;
export const CARD_SIZES = [40, 60, 85];

export type Paper = keyof typeof PAPERS;

/** What printers leave blank, and room for the cut marks. */
const MARGIN = 12;

export interface Grid {
  columns: number;
  rows: number;
  /** The grid is in the middle of the sheet, so that its back lies over its front. */
  left: number;
  top: number;
}

export function gridOf(paper: Paper, size: number): Grid {
  const [width, height] = PAPERS[paper];
  const [columns = 1, rows = 1] = [width, height].map((length) =>
    Math.floor((length - 2 * MARGIN) / size),
  );
  return { columns, rows, left: (width - columns * size) / 2, top: (height - rows * size) / 2 };
}

/** A sheet is turned on its long edge, which mirrors its columns. */
export function placeOf(
  { columns }: Grid,
  at: number,
  isBack: boolean,
): [column: number, row: number] {
  const column = at % columns;
  return [isBack ? columns - 1 - column : column, Math.floor(at / columns)];
}

/** An SVG path of short lines in the margin, at the ends of every cut. */
export function cutMarks({ columns, rows, left, top }: Grid, size: number): string {
  const [gap, length] = [1.5, 4];
  const [right, bottom] = [left + columns * size, top + rows * size];
  const cuts = (count: number, start: number): number[] =>
    Array.from({ length: count + 1 }, (_, at) => start + at * size);
  return [
    ...cuts(columns, left).map(
      (x) => `M${x} ${top - gap}v${-length}M${x} ${bottom + gap}v${length}`,
    ),
    ...cuts(rows, top).map((y) => `M${left - gap} ${y}h${-length}M${right + gap} ${y}h${length}`),
  ].join('');
}

/** The regions whose printers hold Letter. */
export const usualPaper = (locale: string): Paper =>
  /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)\b/i.test(locale) ? 'Letter' : 'A4';

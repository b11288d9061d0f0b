/** A run of plain text, or a formula. */
export interface Run {
  /** As it was typed, with a formula's delimiters. */
  typed: string;
  tex?: string;
}

/**
 * `$$…$$`, `\[…\]`, `\(…\)`, `$…$`, or an escaped dollar. A lone `$` opens a formula only before
 * something other than a space, and closes it only after such, and not before a digit: so
 * "$5 or $6" and "$5-$6" are prices.
 */
const FORMULA =
  /\$\$([^$]+)\$\$|\\\[([^]+?)\\\]|\\\(([^]+?)\\\)|\$(?!\s)((?:\\[^]|[^\\$])*?(?:\\\S|[^\s\\$]))\$(?!\d)|\\\$/g;

/** "$ x^2 $" breaks that rule, but no price has a command, a power or an index. */
const LOOSE = /^\$\s*([^$]*[\\^_][^$]*?)\s*\$$/;

/** No tile holds more, and a pattern that finds no end takes time for each start. */
const MAX_LENGTH = 4000;

export function splitFormulas(text: string): Run[] {
  if (text.length > MAX_LENGTH) return [{ typed: text }];
  const [, whole] = LOOSE.exec(text) ?? [];
  if (whole) return [{ typed: text, tex: whole }];
  const runs: Run[] = [];
  let from = 0;
  for (const { 0: typed, index, ...groups } of text.matchAll(FORMULA)) {
    const tex = groups[1] ?? groups[2] ?? groups[3] ?? groups[4];
    runs.push({ typed: text.slice(from, index) }, tex ? { typed, tex } : { typed: '$' });
    from = index + typed.length;
  }
  return [...runs, { typed: text.slice(from) }].filter(({ typed }) => typed);
}

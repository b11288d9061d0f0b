// The playground plays the very text that it offers to copy.

/** By name. An attribute that is on, with no value, has an empty one. */
export type Values = Readonly<Record<string, string | undefined>>;

const LINE_LENGTH = 60;

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

const entriesOf = (values: Values): [string, string][] =>
  Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value.trim()] as [string, string]],
  );

/** A dash parts two sides only in a line with no tab or bar, since a side may have one too. */
const sidesOf = (line: string): string[] => line.split(/[\t|]/.test(line) ? /[\t|]/ : / [-–—=] /);

function tableOf(list: string): string {
  const cell = (text: string): string => `<td>${escape(text.trim())}</td>`;
  const rows = list
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => `    <tr>${sidesOf(line).map(cell).join('')}</tr>\n`);
  return `\n  <table>\n${rows.join('')}  </table>\n`;
}

export const styleOf = (styles: Values): string | undefined =>
  entriesOf(styles)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ') || undefined;

export function markupOf(attributes: Values, list?: string): string {
  const written = entriesOf(attributes).map(([name, value]) =>
    value ? `${name}="${escape(value)}"` : name,
  );
  const inOneLine = `<${['memory-game', ...written].join(' ')}>`;
  const opening =
    inOneLine.length > LINE_LENGTH ? `<memory-game\n  ${written.join('\n  ')}\n>` : inOneLine;
  return `${opening}${list === undefined ? '' : tableOf(list)}</memory-game>`;
}

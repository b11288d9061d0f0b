import { deckMessages } from '../memory/authoring.js';
import type { Message, Problem } from '../shared/problem.js';

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const fileSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${+(bytes / 1e6).toFixed(1)} MB`;

/** Puts an error in words: a `Problem` from the game's readers, or one of the maker's own. */
export function explain(error: unknown): string {
  const { code, values = {}, message } = error as Problem;
  const known = message === code && (deckMessages as Record<string, Message>)[code];
  const text = known || message;
  const form = typeof text === 'string' ? text : (values.count === 1 && text.one) || text.other;
  return form.replace(/{(\w+)}/g, (gap, name: string) => values[name]?.toLocaleString('en') ?? gap);
}

/** A warning without its advice to set an attribute, which the maker has no way to take. */
export const withoutAttributes = (warning: string): string =>
  warning.replace(
    /\. (If|To|Choose) [^]*(first-row=|fields=|sheet=|"fields")[^]*$/,
    '. Check the rows below.',
  );

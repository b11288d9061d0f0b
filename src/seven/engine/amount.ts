import { Problem } from '../../shared/problem.js';
import { plainDigits } from '../../shared/digits.js';
import { asText } from '../../shared/values.js';

/** Digits in threes, or in the Indian way (1,00,000), with the same mark throughout. */
const GROUPED = /^[1-9](\d{0,2}([ ,.])(\d{3}\2)*|\d?([ ,.])(\d\d\4)+)\d{3}$/;

/**
 * The whole number that a typed amount stands for in a language. Throws a Problem where it would
 * have to guess: a wrong guess is out by a factor of a thousand.
 */
export function readAmount(typed: unknown, lang: string): number {
  if (Number.isFinite(typed)) return typed as number;
  const text = plainDigits(asText(typed))
    // Apostrophes and the Arabic thousands mark only ever group, as a space does.
    .replace(/[\s'’\u066c]+/g, ' ')
    .replace(/\u060c/g, ',');

  if (/^[-−]\d/.test(text)) throw new Problem('tooSmall');
  if (/^\d+$/.test(text)) return +text;
  if (GROUPED.test(text)) {
    const decimalMark = (0.5).toLocaleString(lang).includes(',') ? ',' : '.';
    if (text.split(decimalMark).length === 2) throw new Problem('ambiguous');
    return +text.replace(/\D/g, '');
  }
  if (/^[\d ,.]*[,.\u066b]\d+$/.test(text)) throw new Problem('notWhole');
  throw new Problem(/^\d[\d ,.]+$/.test(text) ? 'ambiguous' : 'notANumber');
}

/** An amount in a language's own digits, if `readAmount` knows those. */
export function writeAmount(amount: number, lang: string): string {
  const local = amount.toLocaleString(lang, { useGrouping: false });
  return +plainDigits(local) ? local : `${amount}`;
}

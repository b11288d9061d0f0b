import type { Options } from '../../player/index.js';

/** The Latin letters that are not a plain one with an accent. */
const PLAIN = new Map(
  Object.entries({ ß: 'ss', ı: 'i', ł: 'l', ø: 'o', đ: 'd', ð: 'd', þ: 'th', æ: 'ae', œ: 'oe' }),
);

/** A name for a file or a folder. Latin letters lose their accents, and other scripts stay. */
export function nameOf({ heading = '' }: Options): string {
  const words = heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(\p{Script=Latin})\p{M}+/gu, '$1')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN.get(letter) ?? letter)
    .normalize()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return words ? [...words.join('-')].slice(0, 40).join('') : 'memory-game';
}

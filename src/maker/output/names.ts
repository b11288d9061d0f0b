import { plainLetter, type Options } from '../../player/index.js';

/** A name for a file or a folder. Latin letters lose their accents, and other scripts stay. */
export function nameOf({ heading = '' }: Options): string {
  const words = heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(\p{Script=Latin})\p{M}+/gu, '$1')
    .replace(/\P{ASCII}/gu, plainLetter)
    .normalize()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return words ? [...words.join('-')].slice(0, 40).join('') : 'memory-game';
}

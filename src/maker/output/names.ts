import { plainLetter, type Options } from '../../player/index.js';
import { t } from '../words/index.js';

/** Latin letters lose their accents, and other scripts stay. */
function slugOf(text: string): string | undefined {
  const words = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(\p{Script=Latin})\p{M}+/gu, '$1')
    .replace(/\P{ASCII}/gu, plainLetter)
    .normalize()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return words ? [...words.join('-')].slice(0, 40).join('') : undefined;
}

/** A name for a file or a folder. */
export const nameOf = ({ heading = '' }: Options, ending = ''): string =>
  [slugOf(heading) ?? slugOf(t('gameFile')), slugOf(ending)].filter(Boolean).join('-');

/** With today's date, which sorts. */
export const datedName = (heading: string): string =>
  nameOf({ heading }, new Date().toLocaleDateString('sv'));

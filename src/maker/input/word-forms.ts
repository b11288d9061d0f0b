// The forms of a word, as a list has it, under which an emoji may be named.
import { fold } from '../project.js';

/** A word list often has these before a noun or a verb, where an emoji's name has none. */
const ARTICLES: Partial<Record<string, RegExp>> = {
  ar: /^ال/,
  ca: /^(el|la|els|les|un|una) |^l'/,
  da: /^(en|et|at) /,
  de: /^(der|die|das|ein|eine) /,
  el: /^(ο|η|το|οι|τα) /,
  en: /^(the|an?|to) /,
  es: /^(el|la|los|las|un|una|unos|unas) /,
  fr: /^(le|la|les|un|une|des|du|de la) |^(de )?l'/,
  it: /^(il|lo|la|i|gli|le|un|uno|una) |^(l|un)'/,
  nl: /^(de|het|een) /,
  no: /^(en|ei|et|å) /,
  pt: /^(o|a|os|as|um|uma) /,
  sv: /^(en|ett|att) /,
};

/** The usual endings of a plural, each with the singular's after a `>` if that has one. */
const PLURALS: Partial<Record<string, string>> = {
  ca: 's es>a',
  da: 'e er r',
  de: 'e en er n s',
  en: 's es ies>y ves>f ves>fe',
  es: 's es ces>z',
  fi: 't',
  fr: 's x aux>al',
  it: 'i>o i>e e>a hi>o he>a',
  nl: "s 's en",
  no: 'er r',
  pl: 'y i y>a i>a',
  pt: 's es ões>ão ães>ão is>l',
  ru: 'ы и ы>а и>а',
  sv: 'ar er or>a r n',
  tr: 'lar ler',
  uk: 'и і и>а',
};

/** Model-listed. Without the article, each is an emoji's name, and means something else with it. */
const OTHER_WORDS: Partial<Record<string, RegExp>> = {
  de: /^(der (leiter|tor|taube|lama)|das junge|die otter)$/,
  es: /^(el|un) (cometa|radio|rosa|trompeta|gallina)$|^la pez$/,
  fr: /^(la|une) livre$|^(le|un) (page|pendule|radio|trompette|coche)$/,
  it: /^(il|un) (radio|rosa)$|^(la|una) lama$/,
  nl: /^het veer$/,
  pt: /^(o|um) rosa$/,
};

/** Accents stay: they make another word. Arabic's and Hebrew's vowel signs do not. */
export const plain = (text: string, lang: string): string =>
  text
    .normalize()
    .replace(/[\u0591-\u05c7\u064b-\u0652]/g, '')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .toLocaleLowerCase(lang)
    .trim();

export const withoutArticle = (word: string, lang: string): string =>
  word.replace(ARTICLES[lang] ?? /^$/, '');

/** "To fly" is no insect, and "la livre" no book. */
export const isOtherWord = (word: string, lang: string): boolean =>
  /^(to|att?|å) /.test(word) || !!OTHER_WORDS[lang]?.test(word);

/** Most are no word at all, and so find nothing. */
export function singularsOf(word: string, lang: string): string[] {
  return (PLURALS[lang]?.split(' ') ?? []).flatMap((rule) => {
    const [plural, singular = ''] = rule.split('>') as [string, string?];
    const stem = word.slice(0, -plural.length);
    return word.endsWith(plural) && (stem + singular).length > 2 ? stem + singular : [];
  });
}

/** `car / automobile (n.)` has two. */
export const alternativesOf = (word: string): string[] =>
  word
    .replace(/\(.*?\)/g, '')
    .split(/[,;/]/)
    .map((part) => part.trim())
    .filter((part) => part.length > 2);

/** For a search, in which "oeuf" should find "œuf", and "ilik" Turkish "ılık". */
export const loose = (word: string): string =>
  fold(word).replaceAll('œ', 'oe').replaceAll('ß', 'ss').replaceAll('ı', 'i');

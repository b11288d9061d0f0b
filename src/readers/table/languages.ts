/** The languages that a header can name. */
const CODES = (
  'af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fil fr ga gd gl grc gu haw he ' +
  'hi hr hu hy id is it ja ka kk km kn ko ku la lb lo lt lv mi mk ml mn mr ms mt my nb ne nl nn ' +
  'no pa pl ps pt ro ru sa si sk sl so sq sr sv sw ta te th ti tr uk ur uz vi yi yo yue zh zu'
).split(' ');

/** The languages in which it can name any of them. Each can also be named in its own. */
const COMMON = 'en de fr es it pt nl pl ru uk tr sv da nb fi cs ar hi ja ko zh'.split(' ');

/** Everyday names that the browser's lists lack, and own names that Chromium leaves out. */
const OTHER_NAMES = {
  be: 'беларуская',
  cs: 'česky',
  cy: 'Cymraeg',
  de: 'německy',
  en: 'anglicky, 英文',
  es: 'castellano',
  eu: 'euskara',
  fa: 'Farsi',
  fil: 'Tagalog',
  ga: 'Gaeilge',
  gd: 'Gàidhlig',
  gl: 'galego',
  grc: 'Ancient Greek, Altgriechisch',
  hy: 'հայերեն',
  id: 'Bahasa Indonesia',
  is: 'íslenska',
  ka: 'ქართული',
  la: 'Latina, Lateinisch',
  lb: 'Lëtzebuergesch',
  mk: 'македонски',
  ms: 'Bahasa Melayu',
  mt: 'Malti',
  sq: 'shqip',
  zh: 'Mandarin, 汉语, 漢語, 普通话',
};

/** Drops case, accents and punctuation, which people write as they please. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}#]+/gu, ' ')
    .trim();

let codesByName: Map<string, string> | undefined;

function listNames(): Map<string, string> {
  const names = new Map<string, string>();
  for (const locale of new Set([...COMMON, ...CODES])) {
    const display = new Intl.DisplayNames([locale, 'en'], { type: 'language', fallback: 'none' });
    for (const code of COMMON.includes(locale) ? CODES : [locale, 'en']) {
      const name = fold(display.of(code) ?? '');
      if (name && !names.has(name)) names.set(name, code);
    }
  }
  for (const [code, others] of Object.entries(OTHER_NAMES)) {
    for (const name of others.split(',')) names.set(fold(name), code);
  }
  return names;
}

/** The tag for a language's folded name. */
export const languageNamed = (name: string): string | undefined =>
  (codesByName ??= listNames()).get(name);

/** The endings that a language's name takes beside another word, each with its plain ending. */
const INFLECTIONS: [RegExp, string][] = [
  [/sche[rs]?$/, 'sch'], // deutsches Wort
  [/se$/, 's'], // Nederlandse vertaling, traduction anglaise
  [/a$/, 'o'], // parola italiana
  [/ku$/, 'ki'], // po polsku
  [/к(ое|ом|и)$/, 'кии'], // русское слово
  [/к(е|ою)$/, 'ка'], // українське слово
];

/** The tag for a folded name that may be inflected. */
export function languageInflected(word: string): string | undefined {
  const [ending, plain] = INFLECTIONS.find(([ending]) => ending.test(word)) ?? [];
  return languageNamed(word) ?? (ending && languageNamed(word.replace(ending, plain!)));
}

/** The tag that a cell such as "de" or "pt_BR" holds. */
export function languageTag(cell: string): string | undefined {
  const [, code = '', region] = /^([a-z]{2})(?:[-_]([a-z]{2}))?$/.exec(cell.toLowerCase()) ?? [];
  if (!CODES.includes(code)) return undefined;
  return region ? `${code}-${region.toUpperCase()}` : code;
}

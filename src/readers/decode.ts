/* eslint-disable no-control-regex -- control characters tell encodings apart */
import { problem } from './problems.js';

/** What Excel's plain "CSV" is in where it is not Windows-1252, by the page's language. */
const CODE_PAGES: [RegExp, string][] = [
  [/^(bs|cs|hr|hu|pl|ro|sk|sl|sq)\b/, 'windows-1250'],
  [/^(be|bg|mk|ru|sr|uk)\b/, 'windows-1251'],
  [/^el\b/, 'windows-1253'],
  [/^(az|tr)\b/, 'windows-1254'],
  [/^he\b/, 'windows-1255'],
  [/^(ar|fa|ur)\b/, 'windows-1256'],
  [/^(et|lt|lv)\b/, 'windows-1257'],
  [/^th\b/, 'windows-874'],
  [/^ja\b/, 'shift_jis'],
  [/^ko\b/, 'euc-kr'],
  [/^zh-(hant|hk|tw)\b/, 'big5'],
  [/^zh\b/, 'gbk'],
];

/** Signs of the wrong code page. */
const ODD = new RegExp(
  [
    /[\x80-\x9f\ufffdƒˆ˜ˇ˘˙˚˛˝¸¯¨¤¦¬‡†‰ﬁﬂŸ\uf8ff]/u,
    // A symbol inside a word, or an opening mark at its end.
    /\p{L}[^\p{L}\p{M}\0-\x7f\xa0\xad’´–—…·\u3000-\uffef](?=\p{L})|\p{L}[‚„¿¡¹]/u,
    /\p{Ll}(?![A-Z])\p{Lu}|[À-Þ](?=[À-Þ]\p{Ll})/u,
    // No language in Latin letters piles up accents, or mixes scripts in a word.
    /[À-ÖØ-öø-ÿ]{4}|[a-z][\u0370-\u06ff]|[\u0370-\u06ff][a-z]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** Signs that tip the balance only: Mac Roman's é, ö and ñ are Ž, š and – in Windows-1252. */
const RARE = /[ŽžŠšŒ‹›ÒÔÕËÈÊÎÏÌÛÙÂ]|\p{L}[–—](?=\p{Ll})/gu;

const SAMPLE_LENGTH = 100_000;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes);

/** Without a byte order mark, UTF-16 shows in the zero halves of its separators and line ends. */
function findUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  if (!sample.includes(0)) return undefined;
  const [little, big] = ['utf-16le', 'utf-16be'].map((encoding) =>
    count(decodeAs(encoding, sample), /[\t\n\r -~]/g),
  ) as [number, number];
  // A stray zero byte in other text makes a sign or two, for either order.
  const lead = Math.abs(little - big);
  if (lead < Math.max(2, sample.length / 50, Math.min(little, big))) return undefined;
  return little > big ? 'utf-16le' : 'utf-16be';
}

/** Picks the code page in which the text looks most like words. */
function decodeLegacy(bytes: Uint8Array): string {
  const lang = globalThis.document?.documentElement.lang.toLowerCase() ?? '';
  const local = CODE_PAGES.find(([languages]) => languages.test(lang))?.[1];
  const from = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1);
  const sample = bytes.subarray(from, from + SAMPLE_LENGTH);
  const [best] = [...(local ? [local] : []), 'windows-1252', 'macintosh']
    .map((encoding) => {
      const text = decodeAs(encoding, sample);
      const odd = count(text, ODD);
      const doubt = odd + (encoding === local ? 0 : count(text, RARE) / 2);
      return { encoding, odd, doubt, words: count(text, /[^\0-\x7f]+/g) };
    })
    .sort((one, other) => one.doubt - other.doubt);
  if (best!.odd > 1 && best!.odd > best!.words / 3) throw problem('fileEncoding');
  return decodeAs(best!.encoding, bytes);
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = findUtf16(bytes);
  const text = decodeAs(utf16 ?? 'utf-8', bytes);
  // Text may hold a few, such as the Ctrl-Z with which old programs end a file.
  const controls = count(text.slice(0, SAMPLE_LENGTH), /[\0-\x08\x0e-\x19\x1b-\x1f]/g);
  if (controls > 2 + Math.min(text.length, SAMPLE_LENGTH) / 50) throw problem('fileUnknown');
  if (utf16 || !text.includes('\ufffd')) return text;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Sound UTF-8 next to broken bytes is a file of two encodings, which no code page mends.
    const broken = count(text, /\ufffd/g);
    if (count(text, /[^\0-\x7f\ufffd]/g) > broken) throw problem('fileEncoding');
    return decodeLegacy(bytes);
  }
}

/** A file's text, with plain line ends and no control characters. */
export const decode = (bytes: Uint8Array): string =>
  decodeBytes(bytes)
    .replace(/\r\r?\n|[\r\u2028\u2029]/g, '\n')
    .replace(/[\v\f]/g, ' ')
    .replace(/[\0-\x08\x0e-\x1f\u200b\ufeff]/g, '');

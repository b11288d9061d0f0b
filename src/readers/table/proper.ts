import { fold } from './languages.js';

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it'];

const GREETINGS =
  /^(hello|hi|good (morning|afternoon|evening|night|bye)|goodbye|welcome|thank|please|christmas|easter|hallo|guten|bonjour|salut|hola|buenos|ciao|mr|mrs)\b/;

let names: Set<string> | undefined;

function listNames(locale: string): (string | undefined)[] {
  const regions = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const dates = (options: Intl.DateTimeFormatOptions): string[] => {
    const { format } = new Intl.DateTimeFormat(locale, options);
    return Array.from({ length: 12 }, (_, step) => format(new Date(2001, 0, 1 + 31 * step)));
  };
  return [
    ...letters.flatMap((first) => letters.map((second) => regions.of(first + second))),
    ...dates({ weekday: 'long' }),
    ...dates({ month: 'long' }),
  ];
}

/** A day, a month, a country or a greeting: its capital says nothing of its being a header. */
export function isProper(cell: string): boolean {
  names ??= new Set(LANGUAGES.flatMap(listNames).flatMap((name) => (name ? fold(name) : [])));
  return names.has(fold(cell)) || GREETINGS.test(fold(cell));
}

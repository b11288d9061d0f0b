import type { Dictionary } from '../../i18n/format.js';
import { wordsIn } from '../../i18n/words.js';
import { linkWords } from '../link-words.js';
import { isolated } from '../names.js';
import { english, type TableKey, type TableWords } from './english.js';
import type { Line } from './line.js';

type OwnKey = keyof typeof english;

const isOwn = (key: TableKey): key is OwnKey => key in english;

async function translationFor(lang: string): Promise<Dictionary | undefined> {
  if (lang === 'en') return undefined;
  const pack = await import(`../../i18n/${lang}/together.json`).catch(() => undefined);
  return pack?.default;
}

/** The page's words, and a table's in the same language. If those fail to load, they are English. */
export async function tableWords(): Promise<TableWords> {
  const { lang } = document.documentElement;
  const [page, translation] = await Promise.all([linkWords(), translationFor(lang)]);
  const own = wordsIn<OwnKey>(lang, english, translation);
  return (key, values) => (isOwn(key) ? own(key, values) : page(key, values));
}

export const listNames = (names: string[]): string =>
  new Intl.ListFormat(document.documentElement.lang).format(names.map(isolated));

const REFUSALS: Partial<Record<string, TableKey>> = {
  stopped: 'linkStopped',
  expired: 'linkExpired',
  unknown: 'linkMistyped',
  full: 'roomFull',
};

/** What keeps the game from going on, if anything does. */
export function troubleOf({
  refusal,
  isOutdated,
  isSlow,
  isAway,
  unsent,
}: Line): TableKey | undefined {
  if (refusal) return REFUSALS[refusal] ?? 'refused';
  if (isOutdated) return 'outdated';
  if ((isSlow || isAway) && unsent.some(({ move }) => move.type === 'pick')) return 'unsent';
  return isSlow || isAway ? 'tableAway' : undefined;
}

// One game of the pairs of several.
import type { Options } from '../player/index.js';
import { showsPicture } from './card.js';
import { keyOf, merge, turned } from './input/merge.js';
import {
  isBlank,
  newId,
  toProject,
  type Card,
  type Project,
  type Row,
  type Side,
} from './project.js';

/** Those on which all agree. A board that was chosen for one list would not suit them all. */
function sharedOptions([first, ...others]: Project[]): Options {
  const shared = Object.entries(first!.options).filter(([name, value]) =>
    others.every(({ options }) => options[name as keyof Options] === value),
  );
  return { ...Object.fromEntries(shared), lang: first!.options.lang, size: '', rounds: 'true' };
}

/**
 * Turns the games whose columns are the other way round than those before them.
 * @param languageOf Gives a column's language, where that can be told.
 */
export async function sameWayRound(
  games: Project[],
  languageOf: (rows: Row[], side: Side) => Promise<string | undefined>,
): Promise<Project[]> {
  if (games.length < 2) return games;
  async function kindOf(rows: Row[], side: Side): Promise<string | undefined> {
    const pictures = rows.filter((row) => showsPicture(row[side])).length;
    const language = (await languageOf(rows, side))?.split('-')[0];
    return language ?? (pictures > rows.length / 2 ? 'pictures' : undefined);
  }
  // All at once, so that a request which hangs is waited for only once.
  const columns = await Promise.all(
    games.map(({ rows }) => Promise.all([kindOf(rows, 'a'), kindOf(rows, 'b')])),
  );
  let known: (string | undefined)[] = [];
  const agreeing = (kinds: typeof known): number =>
    kinds.filter((kind, at) => kind && kind === known[at]).length;
  return games.map((game, place) => {
    const [a, b] = columns[place]!;
    const turns = agreeing([b, a]) > agreeing([a, b]);
    known = (turns ? [b, a] : [a, b]).map((kind, at) => known[at] ?? kind);
    return turns ? { ...game, rows: game.rows.map(turned) } : game;
  });
}

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\ufe0f\u200d]+/gu;

/** Of a pair that one list has with an emoji and another without, keeps the one with it. */
export function withoutPlainTwins(rows: Row[]): Row[] {
  const plain = (card: Card): Card => ({ ...card, text: card.text?.replace(EMOJI, '').trim() });
  const described = rows.map((row) => ({
    row,
    words: keyOf({ ...row, a: plain(row.a), b: plain(row.b) }),
    emoji: `${row.a.text}${row.b.text}`.match(EMOJI)?.join(' ') ?? '',
  }));
  const pictured = new Set(described.flatMap(({ words, emoji }) => (emoji ? words : [])));
  // The emoji may stand above the word in one list, and before it in another.
  const seen = new Set<string>();
  return described.flatMap(({ row, words, emoji }) => {
    const isTwin = emoji ? !!words && seen.has(words + emoji) : pictured.has(words);
    seen.add(words + emoji);
    return isTwin ? [] : row;
  });
}

/** Each pair comes once, and the same way round. It keeps its id, so that its history goes on. */
export function combined(games: Project[], heading: string): Project {
  const group = games.every((game) => game.group === games[0]!.group) ? games[0]!.group : undefined;
  const all = toProject({ options: { ...sharedOptions(games), heading }, group });
  const ids = new Set<string>();
  const ownId = (row: Row): Row =>
    ids.has(row.id) ? { ...row, id: newId() } : (ids.add(row.id), row);
  const rows = games.reduce((soFar: Row[], game) => {
    const filled = game.rows.filter((row) => !isBlank(row));
    return [...soFar, ...merge({ ...all, rows: soFar }, filled, true).fresh.map(ownId)];
  }, []);
  return { ...all, rows };
}

/** "Week 9, 10" for "Week 9" and "Week 10". */
export function titleOfAll(all: string[]): string {
  const titles = [...new Set(all)].map((title) => title.split(' '));
  const differs = (word: string, at: number): boolean =>
    titles.some((words) => words[at] !== word || at === words.length - 1);
  const shared = titles[0]!.findIndex(differs);
  const parts = titles.map((words, at) => words.slice(at && shared).join(' '));
  return parts.length > 3 ? `${parts[0]} … ${parts.at(-1)}` : parts.join(', ');
}

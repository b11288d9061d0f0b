// One game of the pairs of several.
import type { Options } from '../player/index.js';
import { merge } from './input/merge.js';
import { isBlank, newId, toProject, type Project, type Row } from './project.js';

/** Those on which all agree. A board that was chosen for one list would not suit them all. */
function sharedOptions([first, ...others]: Project[]): Options {
  const shared = Object.entries(first!.options).filter(([name, value]) =>
    others.every(({ options }) => options[name as keyof Options] === value),
  );
  return { ...Object.fromEntries(shared), lang: first!.options.lang, size: '', rounds: 'true' };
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

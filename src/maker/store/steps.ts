// Undo and Redo as differences, which are small enough to store and so outlast a reload.
import { newId, type Project, type Row } from '../project.js';

/** What turns one project into another. */
export interface Step {
  id: string;
  /** `rows` take the place of `count` rows, from `at` on. */
  at: number;
  count: number;
  rows: Row[];
  /** The other fields that differ. */
  rest: Partial<Project>;
}

export function stepBetween(from: Project, to: Project): Step {
  const [before, after] = [from.rows, to.rows];
  const most = Math.min(before.length, after.length);
  let at = before === after ? most : 0;
  while (at < most && before[at] === after[at]) at++;
  let tail = 0;
  while (at + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const rest = Object.entries(to).filter(
    ([name, value]) => name !== 'rows' && value !== from[name as keyof Project],
  );
  return {
    id: newId(),
    at,
    count: before.length - at - tail,
    rows: after.slice(at, after.length - tail),
    rest: Object.fromEntries(rest),
  };
}

export function applyStep(project: Project, { at, count, rows, rest }: Step): Project {
  const old = project.rows;
  const all = count || rows.length ? [...old.slice(0, at), ...rows, ...old.slice(at + count)] : old;
  return { ...project, ...rest, rows: all };
}

// What of a game is the author's alone.
import { ASSIGNED, TEAM_NAMES } from '../player/index.js';
import { SIDES, toProject, type Card, type Project, type Row } from './project.js';

/** Without whoever was cropped out of a photo, and without third cards that are out of sight. */
export function withoutHidden(project: Project): Project {
  const cut = (card: Card): Card => ({ ...card, whole: undefined, crop: undefined });
  const rows = project.rows.map((row) => ({
    ...row,
    a: cut(row.a),
    b: cut(row.b),
    c: project.options.triples ? cut(row.c) : {},
  }));
  return { ...project, rows };
}

/** Without the descriptions that were made of files' names, since a photo may be called after a child. */
export function withoutFileNames(rows: Row[]): Row[] {
  const bare = (card: Card): Card =>
    card.autoAlt ? { ...card, alt: undefined, autoAlt: undefined } : card;
  return rows.map((row) =>
    SIDES.some((side) => row[side].autoAlt)
      ? { ...row, a: bare(row.a), b: bare(row.b), c: bare(row.c) }
      : row,
  );
}

/** A game for a colleague: its cards and its look, and nothing of the author's class or links. */
export function giftOf(project: Project): Project {
  const { mark, rows, options } = withoutHidden(project);
  const cleared = Object.fromEntries([...TEAM_NAMES, ...ASSIGNED].map((name) => [name, '']));
  return toProject({ mark, rows: withoutFileNames(rows), options: { ...options, ...cleared } });
}

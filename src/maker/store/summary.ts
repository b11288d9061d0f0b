import type { Face } from '../../memory/authoring.js';
import { facesOf } from '../../player/index.js';
import { deckOf } from '../deck.js';
import { fold, searchTextOf } from '../project.js';
import type { GameState } from './editor.js';

/** What the library shows of a game, and searches, without opening it. */
export interface Summary {
  id: string;
  /** Changes with each write, so that a tab can tell that another has written since it read. */
  revision: string;
  changed: number;
  isDeleted: boolean;
  title: string;
  pairs: number;
  /** The first faces, and the colours of the backs and the fronts. */
  cover: Face[];
  back?: string;
  face?: string;
  words: string;
  /** An earlier release wrote neither. */
  mark?: string;
  hasCodes?: boolean;
  /** The secret of its short link. */
  secret?: string;
  group?: string;
}

export function summaryOf(id: string, revision: string, state: GameState): Summary {
  const { project, isDeleted } = state;
  const { heading = '', back, accent, face } = project.options;
  const { pairs } = deckOf(project);
  return {
    id,
    revision,
    changed: Date.now(),
    isDeleted,
    mark: project.mark,
    hasCodes: project.codes.length > 0,
    title: heading.trim(),
    pairs: pairs.length,
    cover: pairs.slice(0, 2).flatMap(facesOf).slice(0, 2),
    back: back || accent,
    face,
    words: [fold(heading), ...project.rows.map(searchTextOf)].join('\n'),
    ...(project.group && { group: project.group }),
    ...(project.link && { secret: project.link.secret }),
  };
}

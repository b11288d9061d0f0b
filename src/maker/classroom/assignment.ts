// Makes an assignment of a game, and a game to hand out of an assignment.
import { facesOf, idOf, idsOf, mediaOf, writeWas } from '../../player/index.js';
import type { Handout, Options, Result } from '../../player/index.js';
import { oncePer } from '../cache.js';
import { deckOf, handoutOf } from '../deck.js';
import { newId, toProject, toRow, type Project } from '../project.js';
import { t, titleOf } from '../words/index.js';
import { handedOut, topicsOf, type Topic } from './topics.js';
import type { Assignment, Edition } from './types.js';

/** A result is one pupil's, on the same terms as the others', and is kept from visit to visit. */
const ALONE: Options = { players: '', opponent: '', preview: '', persist: '' };

/** What the way to play decides, whatever the game was last set to. */
const PLAIN: Options = {
  'face-up': '',
  sides: '',
  calm: '',
  timer: '',
  numbered: '',
  seed: '',
  size: '',
  rounds: 'true',
};

export function editionOf(project: Project): Edition {
  const { pairs, rows } = deckOf(project);
  return { edition: handoutOf(project).edition, pairs, ids: rows.map(({ id }) => id) };
}

/** The shape of the tiles is settled now, since a pair does not know that of its photo. */
export const optionsOf = (project: Project): Options => {
  const { ratio, 'back-image': back } = handoutOf(project).options;
  return { ...project.options, ratio, 'back-image': back };
};

export const toAssignment = (
  project: Project,
  part: Pick<Assignment, 'id' | 'classId' | 'game'> & Partial<Assignment>,
): Assignment => ({
  date: Date.now(),
  options: optionsOf(project),
  way: {},
  editions: [editionOf(project)],
  results: [],
  erased: [],
  ...part,
});

export const asWay = (chosen: Options): Options => ({ ...PLAIN, ...chosen });

export const latestOf = ({ editions }: Assignment): Edition => editions.at(-1)!;

/** A game that came in a backup may be called a copy, which is nothing to tell pupils. */
const headingFor = (
  { options }: Assignment,
  { options: { heading } }: Project,
): Options['heading'] =>
  heading === t('copyOf', { title: titleOf(options) }) ? options.heading : heading;

export const hasOtherCards = (assignment: Assignment, project: Project): boolean =>
  deckOf(project).pairs.length > 0 &&
  JSON.stringify([latestOf(assignment).pairs, assignment.options.heading ?? '']) !==
    JSON.stringify([deckOf(project).pairs, headingFor(assignment, project) ?? '']);

/** With the game's cards as they are now. The earlier ones stay, for the results that name them. */
export function withCardsOf(assignment: Assignment, project: Project): Assignment {
  const latest = editionOf(project);
  const earlier = handedOut(assignment)
    .filter(({ edition }) => edition !== latest.edition)
    .map(({ edition, pairs, ids }) => ({ edition, pairs, ids }));
  const { triples, math, ratio } = optionsOf(project);
  const heading = headingFor(assignment, project);
  const options = { ...assignment.options, heading, triples, math, ratio };
  const was = formerIds(assignment, latest);
  return { ...assignment, options, editions: [...earlier, latest], was };
}

const idsIn = ({ was = {} }: Assignment, { pairs, ids }: Edition): string[] =>
  pairs.map((pair, at) => was[ids[at]!] ?? idOf(pair));

/** The results that name cards which it does not have. */
export const strayResults = ({ editions, results }: Assignment): Result[] =>
  results.filter(({ name, edition }) => name && !editions.some((each) => each.edition === edition));

/** With the cards that another computer has put behind its link, so that their results can be read. */
export function withForeignCards(assignment: Assignment, handout: Handout): Assignment {
  const [{ editions }, { edition, pairs }] = [assignment, handout];
  if (editions.some((each) => each.edition === edition)) return assignment;
  const latest = latestOf(assignment);
  const rows = new Map(idsIn(assignment, latest).map((id, at) => [id, latest.ids[at]!]));
  const ids = idsOf(handout).map((id) => rows.get(id) ?? newId());
  const foreign: Edition = { edition, pairs, ids, isForeign: true };
  return { ...assignment, editions: [...editions.slice(0, -1), foreign, latest] };
}

/** By these a pupil's progress finds a corrected pair again. */
function formerIds(assignment: Assignment, next: Edition): Record<string, string> {
  const last = latestOf(assignment);
  const topics = topicsOf([{ ...assignment, editions: [last, next] }]);
  const ids = idsIn(assignment, last);
  const known = new Map<Topic, string>(topics.get(last)!.map((topic, at) => [topic, ids[at]!]));
  const former = topics
    .get(next)!
    .map((topic, at) => [next.ids[at]!, known.get(topic), at] as const);
  return Object.fromEntries(
    former.flatMap(([row, id, at]) => (id && id !== idOf(next.pairs[at]!) ? [[row, id]] : [])),
  );
}

/** The pairs whose ids the player could not work out: a link may carry a sound changed, or not at all. */
function wasOf(assignment: Assignment): string {
  const edition = latestOf(assignment);
  const ids = idsIn(assignment, edition);
  return writeWas(
    edition.pairs.flatMap((pair, at): [number, string][] =>
      ids[at] !== idOf(pair) || facesOf(pair).some(({ audio }) => audio) ? [[at, ids[at]!]] : [],
    ),
  );
}

const rowsOf = oncePer(({ pairs }: Edition) => pairs.map(toRow));

/** What links and downloads are made of. */
export const projectOf = oncePer((assignment: Assignment): Project =>
  toProject({
    mark: assignment.id,
    rows: rowsOf(latestOf(assignment)),
    options: { ...assignment.options, ...assignment.way, ...ALONE },
    link: assignment.link,
    assigned: {
      results: 'true',
      teacher: assignment.keys?.publicKey,
      race: assignment.race && 'true',
      was: wasOf(assignment),
    },
  }),
);

export const mediaIn = ({ editions, options }: Assignment): string[] =>
  [...mediaOf(editions.flatMap(({ pairs }) => pairs)), options['back-image'] || []].flat();

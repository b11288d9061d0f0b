// Which of a game's pairs the classes have found hard, in whatever assignment they met them.
import { deckOf, pairKey } from '../deck.js';
import type { Project, Row } from '../project.js';
import { hardest, revisionOf, standingOf } from './needs.js';
import { reportOf } from './report.js';
import { isAkin, type Topic } from './topics.js';
import type { Classes } from './types.js';

/** The rows as they are now, the hardest first, with those that they were taken for. */
export function hardRows(game: Project, { classes, assignments }: Classes, most: number): Row[] {
  const { pairs, rows } = deckOf(game);
  const byContent = new Map(pairs.map((pair, at) => [pairKey(pair), at]));
  const byId = new Map(rows.map(({ id }, at) => [id, at]));
  function rowOf({ id, pair }: Topic): Row | undefined {
    const at = byId.get(id) ?? -1;
    return rows[byContent.get(pairKey(pair)) ?? (pairs[at] && isAkin(pair, pairs[at]) ? at : -1)];
  }
  const hard = classes
    .map((group) =>
      reportOf(
        group,
        assignments.filter(({ classId }) => classId === group.id),
      ),
    )
    .flatMap(({ sheets }) => hardest(standingOf(sheets)))
    .filter(({ topic }) => rowOf(topic))
    .sort((one, other) => other.pupils - one.pupils || other.errors - one.errors);
  // Each class has topics of its own, so they are counted as rows.
  const chosen = new Set<Row>();
  for (const each of hard)
    if (chosen.size < most)
      for (const topic of revisionOf([each], [], 1)) chosen.add(rowOf(topic) ?? rowOf(each.topic)!);
  // One pair alone would leave nothing to choose.
  for (const row of rows) if (chosen.size === 1) chosen.add(row);
  return [...chosen];
}

// Reads the cards that another computer has handed out, once a result names them.
import { SHORT } from '../../player/index.js';
import type { Bytes } from '../bytes.js';
import { mediaIn, strayResults, withForeignCards } from '../classroom/assignment.js';
import { classroom } from '../classroom/classroom.js';
import type { Assignment } from '../classroom/types.js';
import { toProject, toRow } from '../project.js';
import { loadRoom } from '../relay/loading.js';
import { writeMedia } from '../store/database.js';
import { takeMedia } from './taking.js';

/** Each is tried once a visit: the link may have moved on to yet other cards. */
const tried = new Set<string>();

/** If it fails, the report says whose results it cannot show. */
export async function readForeignCards(assignment: Assignment): Promise<void> {
  const { id, link } = assignment;
  const wanted = strayResults(assignment).map(({ edition }) => id + edition);
  if (!link || wanted.every((each) => tried.has(each))) return;
  for (const each of wanted) tried.add(each);
  try {
    const { listing, find } = await (await loadRoom()).download(SHORT + link.secret);
    const held = new Set(mediaIn(assignment));
    const { media } = await takeMedia({
      project: toProject({ rows: listing.handout.pairs.map(toRow) }),
      find: async (address) => (held.has(address) ? undefined : ((await find(address)) as Bytes)),
    });
    if (media.size) await writeMedia(media);
    await classroom.changeAssignment(id, (stored) => withForeignCards(stored, listing.handout));
  } catch {
    addEventListener('online', () => tried.clear(), { once: true });
  }
}

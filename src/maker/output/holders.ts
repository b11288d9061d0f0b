// What can have a short link: a game of the library, or an assignment.
import { oncePer } from '../cache.js';
import { projectOf } from '../classroom/assignment.js';
import { classroom } from '../classroom/classroom.js';
import { loadInbox } from '../classroom/loading.js';
import type { Assignment } from '../classroom/types.js';
import type { Project, ShortLink } from '../project.js';
import type { Editor } from '../store/editor.js';
import { library } from '../store/library.js';
import { refusal } from '../words/index.js';

export interface Holder {
  readonly project: Project;
  /** Resolves once the link, or that there is none, is on the disk. */
  keep(link?: ShortLink): Promise<void>;
  /** Fetches what would be lost with the room. */
  empty?(): Promise<unknown>;
}

export const gameHolder = oncePer((editor: Editor): Holder => ({
  get project() {
    return editor.project;
  },
  async keep(link) {
    const before = editor.project.link;
    editor.note({ link });
    await library.save();
    // Later changes can wait for the storage, since the relay knows them too.
    if (!library.obstacle || !link || link.shows) return;
    editor.note({ link: before });
    throw refusal('linkUnsaved');
  },
}));

const holders = new Map<string, Holder>();

export function assignmentHolder(first: Assignment): Holder {
  const { id } = first;
  const now = (): Assignment => classroom.assignment(id) ?? first;
  const holder: Holder = holders.get(id) ?? {
    get project() {
      return projectOf(now());
    },
    async keep(link) {
      const keys = now().keys ?? (await loadInbox()).newKeyPair();
      await classroom.changeAssignment(id, (stored) => ({
        ...stored,
        keys: stored.keys ?? keys,
        link,
      }));
    },
    empty: async () => (await loadInbox()).collect(id),
  };
  holders.set(id, holder);
  return holder;
}

// Stores a build whole before any page gets it, and keeps an old one while a page has it open.
import { download, downloadList, Unreachable, type Entry } from './host.js';
import { files, groups, lists, notes, pages, tabs, worker } from './shelves.js';

/** A browser has six connections to a server, and the page needs some. */
const AT_ONCE = 3;
const DAY = 86_400_000;

const nameOf = ({ path, version }: Entry): string => `${path} ${version}`;

export const currentBuild = (): Promise<string | undefined> => notes.text('current');

export const listOf = async (build?: string): Promise<Entry[] | undefined> =>
  build ? (await lists.get(build))?.json() : undefined;

export async function fileOf(entry: Entry): Promise<Response> {
  const stored = await files.get(nameOf(entry));
  if (stored) return stored;
  const response = await download(entry);
  // On a full disk the page still gets its file.
  await files.put(nameOf(entry), response.clone()).catch(() => {});
  if (entry.group) await groups.put(entry.group, '').catch(() => {});
  return response;
}

/** After a failure, the next try goes on where this one was. */
async function storeFiles(list: Entry[]): Promise<void> {
  const [stored, needed] = [new Set(await files.names()), await groups.names()];
  const missing = list.filter(
    (entry) => !stored.has(nameOf(entry)) && (!entry.group || needed.includes(entry.group)),
  );
  while (missing.length) {
    const some = missing.splice(0, AT_ONCE);
    await Promise.all(some.map(async (entry) => files.put(nameOf(entry), await download(entry))));
  }
}

async function removeUnused(current: string): Promise<void> {
  const used = new Set([current]);
  for (const id of await tabs.names()) {
    if (await worker.clients.get(id)) used.add((await tabs.text(id))!);
    else await tabs.delete(id);
  }
  await lists.keepOnly(used);
  await pages.keepOnly(used);
  const entries = (await Promise.all([...used].map(listOf))).flatMap((list) => list ?? []);
  await files.keepOnly(new Set(entries.map(nameOf)));
}

/**
 * An upload ends within a day. After that the host has changed a file for good, or the disk is full,
 * and pages come from the host, or they would stay old for ever.
 */
async function noteRefusal(): Promise<void> {
  const since = Number(await notes.text('refused'));
  if (!since) await notes.put('refused', String(Date.now()));
  else if (Date.now() - since > DAY) await notes.delete('current');
}

async function store(build: string, page: Response): Promise<void> {
  try {
    const list = (await listOf(build)) ?? (await downloadList(build));
    await storeFiles(list);
    await pages.put(build, page);
    await lists.put(build, JSON.stringify(list));
    await notes.put('current', build);
    await notes.delete('refused');
    await removeUnused(build);
  } catch (error) {
    if (!(error instanceof Unreachable) && build !== (await currentBuild())) await noteRefusal();
  }
}

let queue = Promise.resolve();

/** Makes a build the current one, if it can be had whole. One at a time, as each clears up. */
export const install = (build: string, page: Response): Promise<void> =>
  (queue = queue.then(() => store(build, page)).catch(() => {}));

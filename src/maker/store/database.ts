// The library in IndexedDB. docs/formats.md has its layout, which must stay readable for good.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { heldMedia, newId, type Project } from '../project.js';
import { inTime } from '../request.js';
import type { GameState } from './editor.js';
import type { Step } from './steps.js';
import type { Summary } from './summary.js';

const NAME = 'memory-game-library';
const STORES = ['summaries', 'games', 'steps', 'media'] as const;
/** Some browsers never answer, and the maker must start all the same. */
const PATIENCE = 8000;

/** A private window of Safari stores no Blob, but does store its bytes. */
interface BareMedia {
  bytes: ArrayBuffer;
  type: string;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  games: { key: string; value: { project: Project; past: string[]; future: string[] } };
  steps: { key: [game: string, step: string]; value: Step };
  media: { key: string; value: Blob | BareMedia };
}

type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export interface Stored {
  state: GameState;
  revision: string;
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** A connection that fails or is dropped, as Safari's are, is opened anew at the next need. */
async function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void (connection = undefined);
  connection ??= inTime(
    openDB<Schema>(NAME, 1, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      blocking: (_, __, { target }) => ((target as IDBDatabase).close(), forget()),
      terminated: forget,
    }),
    PATIENCE,
  );
  connection.catch(forget);
  return connection;
}

/** All of the work is stored, or none of it. */
async function writing<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
  const transaction = (await connect()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const [done, result] = await Promise.allSettled([
    transaction.done,
    work(transaction).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    }),
  ]);
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (done.status === 'rejected') throw done.reason;
  return result.value;
}

const stepsOf = (game: string): IDBKeyRange => IDBKeyRange.bound([game], [game, []]);

export const readSummaries = async (): Promise<Summary[]> => (await connect()).getAll('summaries');

/**
 * Takes the result codes out of a game and its history, and gives its summary what an earlier release
 * left out. Its date stays. A game that has changed since `known` is left alone.
 */
export const dropCodes = (id: string, known: string): Promise<void> =>
  writing(async (transaction) => {
    const summary = await transaction.objectStore('summaries').get(id);
    const game = await transaction.objectStore('games').get(id);
    if (!game || summary?.revision !== known) return;
    const { mark, codes } = game.project;
    const store = transaction.objectStore('steps');
    const steps = (await store.getAll(stepsOf(id))).filter(({ rest }) => rest.codes?.length);
    for (const step of steps)
      await store.put({ ...step, rest: { ...step.rest, codes: [] } }, [id, step.id]);
    if (codes.length)
      await transaction
        .objectStore('games')
        .put({ ...game, project: { ...game.project, codes: [] } }, id);
    const revision = codes.length || steps.length ? newId() : known;
    await transaction
      .objectStore('summaries')
      .put({ ...summary, revision, mark, hasCodes: false }, id);
  });

type Media = Map<string, Blob | BareMedia>;

async function putMedia(transaction: Writing, media: Media): Promise<void> {
  const files = transaction.objectStore('media');
  for (const [address, file] of media)
    if (!(await files.getKey(address))) await files.put(file, address);
}

/** For a second try where a write has failed for its blobs. Throws any other failure again. */
async function asBytes(blobs: Map<string, Blob>, error: unknown): Promise<Media> {
  if (!blobs.size || (error as Error | null)?.name !== 'UnknownError') throw error;
  const bare: Media = new Map();
  for (const [address, blob] of blobs)
    bare.set(address, { bytes: await blob.arrayBuffer(), type: blob.type });
  return bare;
}

/** Pictures and sounds that only an assignment has. */
export function writeMedia(blobs: Map<string, Blob>): Promise<void> {
  const put = (media: Media): Promise<void> =>
    writing((transaction) => putMedia(transaction, media));
  return put(blobs).catch(async (error) => put(await asBytes(blobs, error)));
}

export async function readMedia(address: string): Promise<Blob | undefined> {
  const stored = await (await connect()).get('media', address);
  return !stored || stored instanceof Blob
    ? stored
    : new Blob([stored.bytes], { type: stored.type });
}

export async function readGame(id: string): Promise<Stored | undefined> {
  const transaction = (await connect()).transaction(STORES);
  const [summary, game, steps] = await Promise.all([
    transaction.objectStore('summaries').get(id),
    transaction.objectStore('games').get(id),
    transaction.objectStore('steps').getAll(stepsOf(id)),
  ]);
  if (!summary || !game) return undefined;
  const byId = new Map(steps.map((step) => [step.id, step]));
  const [past, future] = [game.past, game.future].map((ids) => ids.map((each) => byId.get(each)!));
  const state = {
    project: game.project,
    past: past!,
    future: future!,
    isDeleted: summary.isDeleted,
  };
  return { state, revision: summary.revision };
}

const write = (
  summary: Summary,
  { project, past, future }: GameState,
  known: string | undefined,
  mediaToWrite: (isNew: boolean) => Media,
): Promise<boolean> =>
  writing(async (transaction) => {
    const { id } = summary;
    const there = await transaction.objectStore('summaries').get(id);
    if (there && there.revision !== known) return false;

    const store = transaction.objectStore('steps');
    const stale = new Set((await store.getAllKeys(stepsOf(id))).map(([, step]) => step));
    for (const step of [...past, ...future])
      if (!stale.delete(step.id)) await store.put(step, [id, step.id]);
    for (const step of stale) await store.delete([id, step]);
    await putMedia(transaction, mediaToWrite(!there));
    const idsOf = (steps: Step[]): string[] => steps.map((step) => step.id);
    const game = { project, past: idsOf(past), future: idsOf(future) };
    await transaction.objectStore('games').put(game, id);
    await transaction.objectStore('summaries').put(summary, id);
    return true;
  });

/**
 * Writes a game with its new media. Gives false, and writes nothing, if another tab has written.
 * @param known The revision that this tab last read or wrote.
 */
export async function writeGame(
  summary: Summary,
  state: GameState,
  known: string | undefined,
  mediaToWrite: (isNew: boolean) => Map<string, Blob>,
): Promise<boolean> {
  let blobs = new Map<string, Blob>();
  try {
    return await write(summary, state, known, (isNew) => (blobs = mediaToWrite(isNew)));
  } catch (error) {
    const bare = await asBytes(blobs, error);
    return write(summary, state, known, () => bare);
  }
}

/** Every picture and sound that a game holds, or that Undo or Redo could bring back. */
export const mediaIn = (projects: Project[], steps: Step[]): Set<string> =>
  new Set([
    ...projects.flatMap(heldMedia),
    ...steps.flatMap(({ rows, rest }) => heldMedia({ rows, options: rest.options })),
  ]);

/**
 * Removes deleted games for good, and then all media that no game uses.
 * @param inUse Media of games that are not stored yet.
 * @param isDeleted Whether this tab has deleted a game and could not store that.
 */
export const purge = (
  ids: string[],
  inUse: Set<string>,
  isDeleted: (summary: Summary) => boolean,
): Promise<void> =>
  writing(async (transaction) => {
    for (const id of ids) {
      // Another tab may have brought it back.
      const summary = await transaction.objectStore('summaries').get(id);
      if (!summary || !(summary.isDeleted || isDeleted(summary))) continue;
      await transaction.objectStore('summaries').delete(id);
      await transaction.objectStore('games').delete(id);
      await transaction.objectStore('steps').delete(stepsOf(id));
    }
    const games = await transaction.objectStore('games').getAll();
    const steps = await transaction.objectStore('steps').getAll();
    const used = mediaIn(
      games.map(({ project }) => project),
      steps,
    );
    const media = transaction.objectStore('media');
    for (const address of await media.getAllKeys())
      if (!used.has(address) && !inUse.has(address)) await media.delete(address);
  });

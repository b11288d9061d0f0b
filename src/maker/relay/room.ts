// What the maker does in a game's room. It is loaded when that is first needed.
import { GAME_FILE, RACE_FILE, writeListing, type Listing } from '../../player/index.js';
import { fetchListing, secretIn } from '../../player/listing.js';
import { insist, isRoomGone, relayAddress, RelayError, Room } from '../../relay/client/index.js';
import type { Limits } from '../../relay/protocol.js';
import { bytesOf } from '../bytes.js';
import type { ShortLink } from '../project.js';
import { fileSize, refusal } from '../words/index.js';

/** What a file grows by when it is sealed. */
const SEAL = 40;
const AT_ONCE = 3;

/** What a link does for whoever opens it. */
export type Standing = { kind: 'live'; shows?: string } | { kind: 'stopped' | 'expired' | 'lost' };

export interface Upload {
  listing: Listing;
  files: Map<string, Blob>;
  limits: Limits;
  hostKey?: string;
  /** Also sends the files that the relay has, in case they are damaged. */
  isWhole: boolean;
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

const roomOf = ({ secret }: ShortLink): Room => new Room(relayAddress(), secret);

/** Throws if the relay does not answer. */
export async function standingOf(link: ShortLink): Promise<Standing> {
  const room = roomOf(link);
  const listing = await fetchListing(room);
  if (listing === 'stopped' || listing === 'expired') return { kind: listing };
  if (listing === 'newer') throw refusal('gameNewer');
  if (typeof listing === 'string') return { kind: 'lost' };
  const held = new Set(await room.list(link.owner));
  held.delete(room.keys.nameOf(RACE_FILE));
  const names = [GAME_FILE, ...listing.types.keys()].map((name) => room.keys.nameOf(name));
  if (!names.every((name) => held.has(name))) return { kind: 'lost' };
  // Files to spare are those of an update that was broken off.
  return { kind: 'live', shows: held.size > names.length ? undefined : listing.shows };
}

function checkLimits(sizes: number[], { fileBytes, roomBytes, files }: Limits): void {
  if (sizes.length > files) throw refusal('relayFiles', { max: files - 1 });
  if (sizes.some((size) => size + SEAL > fileBytes))
    throw refusal('relayFileOver', { size: fileSize(fileBytes) });
  if (sizes.reduce((sum, size) => sum + size + SEAL, 0) > roomBytes)
    throw refusal('relayGameOver', { size: fileSize(roomBytes) });
}

/** Opens the room if it is not there. One that was stopped stays so. */
async function filesIn(room: Room, owner: string, hostKey?: string): Promise<string[]> {
  try {
    return await room.list(owner);
  } catch (error) {
    if (!isRoomGone(error) || (error as RelayError).code === 'stopped') throw error;
    if (!hostKey) throw new RelayError('key');
    await room.open(hostKey, owner);
    return [];
  }
}

/**
 * The list of cards goes last but for the clearing up, so that the link plays a whole game at every
 * moment. An upload that was broken off goes on where it was.
 */
export async function upload(link: ShortLink, what: Upload): Promise<void> {
  const { listing, files, limits, hostKey, isWhole, signal, onProgress } = what;
  const [room, { owner }] = [roomOf(link), link];
  const game = writeListing(listing);
  if (game === 'tooLarge') throw refusal('tooMuchText');
  checkLimits([game.length, ...[...files.values()].map(({ size }) => size)], limits);

  function onDelay(error: RelayError): void {
    if (error.code !== 'busy') throw error;
  }
  const write = (name: string, bytes: Uint8Array): Promise<void> =>
    insist(() => room.write(owner, name, bytes, signal), { signal, onDelay });

  const held = new Set(await filesIn(room, owner, hostKey));
  const waiting = [...files].filter(([name]) => isWhole || !held.has(room.keys.nameOf(name)));
  for (let done = 0; done < waiting.length; done += AT_ONCE) {
    onProgress(done, waiting.length + 1);
    const some = waiting.slice(done, done + AT_ONCE);
    await Promise.all(some.map(async ([name, blob]) => write(name, await bytesOf(blob))));
  }
  onProgress(waiting.length, waiting.length + 1);
  await write(GAME_FILE, game);

  // A photo that she has taken out of the game must not stay where the link's holders can get it.
  const wanted = new Set(
    [GAME_FILE, RACE_FILE, ...files.keys()].map((name) => room.keys.nameOf(name)),
  );
  for (const name of held)
    if (!wanted.has(name)) await insist(() => room.discard(owner, name), { signal, onDelay });
}

export async function remove(link: ShortLink): Promise<void> {
  try {
    await roomOf(link).remove(link.owner);
  } catch (error) {
    if (!isRoomGone(error)) throw error;
  }
}

/** The game that a short link holds, and what fetches its files. */
export async function download(
  game: string,
): Promise<{ listing: Listing; find(address: string): Promise<Uint8Array | undefined> }> {
  const secret = secretIn(game);
  if (!secret) throw refusal('linkDamaged');
  const room = new Room(relayAddress(), secret);
  const listing = await fetchListing(room);
  if (typeof listing === 'string') throw refusal(listing === 'newer' ? 'gameNewer' : 'linkGone');
  return { listing, find: (address) => room.read(address) };
}

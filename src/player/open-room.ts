// Opens a short link.
import { insist, Outbox, relayAddress, Room } from '../relay/client/index.js';
import { SHORT } from './formats/fragment.js';
import type { Listing } from './formats/short-link.js';
import { KeptRoom } from './kept-room.js';
import { fetchListing, secretIn, type RoomFailure } from './listing.js';
import { Media, type FetchMedia } from './media.js';
import type { Source } from './source.js';

const mediaFrom =
  (room: KeptRoom, { types }: Listing): FetchMedia =>
  async (address, onDelay) => {
    const type = types.get(address);
    const bytes = type && (await insist(() => room.read(address), { onDelay }).catch(() => null));
    if (!type || bytes === null) return 'gone';
    return bytes ? new Blob([bytes as BlobPart], { type }) : 'tampered';
  };

/**
 * Waits for as long as it takes the relay to answer.
 * @param game That of the link's fragment.
 */
export async function openRoom(game: string, onDelay: () => void): Promise<Source | RoomFailure> {
  const secret = secretIn(game);
  if (!secret) return 'mistyped';
  const room = new Room(relayAddress(), secret);
  // Any short link takes up the results that could not be sent before.
  const outbox = new Outbox(relayAddress());
  const kept = new KeptRoom(room);
  const listing = await insist(() => fetchListing(kept), { onDelay });
  if (typeof listing === 'string') return listing;
  // What it fails to keep, the next visit will.
  kept.complete([...listing.types.keys()]).catch(() => {});
  const media = new Media(mediaFrom(kept, listing));
  return { handout: listing.handout, fragment: SHORT + secret, media, room, outbox };
}

// Opens a short link.
import {
  insist,
  Outbox,
  readSecret,
  relayAddress,
  RelayError,
  Room,
} from '../../relay/client/index.js';
import { SHORT } from '../formats/fragment.js';
import { GAME_FILE, readListing, type Listing } from '../formats/short-link.js';
import { Media, type FetchMedia } from '../media.js';
import type { Source } from '../source.js';

export type RoomFailure =
  'damaged' | 'newer' | 'tooLarge' | 'mistyped' | 'stopped' | 'expired' | 'unready' | 'tampered';

const REFUSALS: Partial<Record<RelayError['code'], RoomFailure>> = {
  stopped: 'stopped',
  expired: 'expired',
  noFile: 'unready',
};

/** Throws a RelayError if the relay does not answer. */
export async function fetchListing(room: Room): Promise<Listing | RoomFailure> {
  try {
    const bytes = await room.read(GAME_FILE);
    return bytes ? readListing(bytes) : 'tampered';
  } catch (error) {
    if (!(error instanceof RelayError) || error.isPassing) throw error;
    return REFUSALS[error.code] ?? 'mistyped';
  }
}

const mediaFrom =
  (room: Room, { types }: Listing): FetchMedia =>
  async (address, onDelay) => {
    const type = types.get(address);
    const bytes = type && (await insist(() => room.read(address), { onDelay }).catch(() => null));
    if (!type || bytes === null) return 'gone';
    return bytes ? new Blob([bytes as BlobPart], { type }) : 'tampered';
  };

/** What a chat has put after the secret is overlooked. */
export const secretIn = (game: string): string | undefined =>
  readSecret(/^[\w-]*/.exec(game.slice(SHORT.length))![0].replace(/_+$/, ''));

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
  const listing = await insist(() => fetchListing(room), { onDelay });
  if (typeof listing === 'string') return listing;
  const media = new Media(mediaFrom(room, listing));
  return { handout: listing.handout, fragment: SHORT + secret, media, room, outbox };
}

// Fetches the game of a short link, for the play page and for the maker.
import { readSecret, RelayError, type Room } from '../relay/client/index.js';
import { SHORT } from './formats/fragment.js';
import { GAME_FILE, readListing, type Listing } from './formats/short-link.js';

export type RoomFailure =
  'damaged' | 'newer' | 'tooLarge' | 'mistyped' | 'stopped' | 'expired' | 'unready' | 'tampered';

const REFUSALS: Partial<Record<RelayError['code'], RoomFailure>> = {
  stopped: 'stopped',
  expired: 'expired',
  noFile: 'unready',
};

/** Throws a RelayError if the relay does not answer. */
export async function fetchListing(room: Pick<Room, 'read'>): Promise<Listing | RoomFailure> {
  try {
    const bytes = await room.read(GAME_FILE);
    return bytes ? readListing(bytes) : 'tampered';
  } catch (error) {
    if (!(error instanceof RelayError) || error.isPassing) throw error;
    return REFUSALS[error.code] ?? 'mistyped';
  }
}

/** What a chat has put after the secret is overlooked. */
export const secretIn = (game: string): string | undefined =>
  readSecret(/^[\w-]*/.exec(game.slice(SHORT.length))![0].replace(/_+$/, ''));

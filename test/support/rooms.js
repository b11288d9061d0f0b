// Puts a game on a relay from Node, as the maker does.
import { tsImport } from 'tsx/esm/api';

const load = (path) => tsImport(`../../src/${path}.ts`, import.meta.url);
export const client = await load('relay/client/index');
const { GAME_FILE, writeListing } = await load('player/formats/short-link');

/** The owner's token of every room that is shared here. */
export const OWNER = 'ab'.repeat(16);

export const roomOf = (relay, secret) => new client.Room(new URL('relay/', relay.url), secret);

/**
 * Gives the secret. With one, it updates that link.
 * @param handout `mark` and `edition` may be left out.
 * @param files The bytes for each address, such as `media/cat.png`.
 */
export async function shareGame(relay, handout, files = {}, secret = client.newSecret()) {
  const room = roomOf(relay, secret);
  await room.open(relay.key, OWNER);
  const types = new Map();
  for (const [address, bytes] of Object.entries(files)) {
    const ending = address.split('.').pop();
    types.set(address, ending === 'wav' ? 'audio/wav' : `image/${ending.replace('jpg', 'jpeg')}`);
    await room.write(OWNER, address, bytes);
  }
  const whole = { mark: 'a1b2c3', edition: '000001', options: {}, ...handout };
  await room.write(OWNER, GAME_FILE, writeListing({ handout: whole, types }));
  return secret;
}

// The browser's side of a relay. All that leaves through here is sealed, or random.
export { Keys } from './keys.js';
export type { Log, LogEntry } from './log.js';
export { Outbox, type Delivery } from './outbox.js';
export { isRoomGone, RelayError, type Failure } from './request.js';
export { insist } from './retry.js';
export { Room } from './room.js';
export { isToken, newSecret, newToken, readSecret } from './secret.js';

/** The relay stands beside `play/` and `maker/`. */
export const relayAddress = (): URL => new URL('../relay/', location.href);

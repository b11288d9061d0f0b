import type { Failure } from '../../relay/client/index.js';
import { loadPart } from '../parts.js';
import { explain, t, type Key } from '../words/index.js';

export const loadRoom = (): Promise<typeof import('./room.js')> =>
  loadPart('relay', import('./room.js'));

const FAILURES: Partial<Record<Failure, Key>> = {
  offline: 'relayAway',
  slow: 'relayAway',
  busy: 'relayBusy',
  unavailable: 'relayDown',
  key: 'keyWrong',
  owner: 'relayOwner',
  full: 'relayFull',
  tooLarge: 'relayTooLarge',
  stopped: 'linkWasStopped',
  expired: 'linkExpired',
  unknown: 'linkLost',
};

export const failureOf = (error: unknown): Failure | undefined =>
  (error as Error | null)?.name === 'RelayError' ? (error as { code: Failure }).code : undefined;

/** Puts an error in words, be it the relay's or the maker's. */
export function explainRelay(error: unknown): string {
  const failure = failureOf(error);
  return failure ? t(FAILURES[failure] ?? 'relayAway') : explain(error);
}

// What the relay and its clients agree on. docs/relay.md describes the requests.

/** What one room may hold and do. Its threads share one budget, apart from its main log's. */
export interface Limits {
  fileBytes: number;
  /** All of a room's files together. */
  roomBytes: number;
  files: number;
  entryBytes: number;
  entries: number;
  logBytes: number;
  threadEntries: number;
  threadBytes: number;
  /** Open event streams: this many for the main log, and as many for the threads. */
  listeners: number;
  /** Requests for files and logs in ten seconds. */
  reads: number;
  /** Appends in ten seconds: this many to the main log, and as many to the threads. */
  appends: number;
  /** How long a request's body may stall. An answer may lie unread three times as long. */
  stallSeconds: number;
  /** A room that nobody has used for this long goes. */
  days: number;
}

/** The answer to `GET relay/`. */
export interface RelayInfo {
  version: 1;
  limits: Limits;
}

export interface Entry {
  /** Its place in the log, from 1, with no gaps. */
  n: number;
  id: string;
  /** In base64. */
  body: string;
}

export type ErrorCode =
  | 'key'
  | 'owner'
  | 'unknown'
  | 'stopped'
  | 'expired'
  | 'noFile'
  | 'malformed'
  | 'tooLarge'
  | 'full'
  | 'slow'
  | 'busy'
  | 'behind'
  | 'unavailable';

/** The body of every refusal. */
export interface ErrorBody {
  error: ErrorCode;
  message: string;
}

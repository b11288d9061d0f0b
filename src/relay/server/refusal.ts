import type { ErrorBody, ErrorCode } from '../protocol.js';

const REFUSALS = {
  malformed: [400, 'The relay does not understand this request.'],
  key: [401, "The host's key is missing or wrong."],
  owner: [403, "Only the room's owner can do this."],
  unknown: [404, 'There is no such room.'],
  stopped: [404, 'The owner has removed this room.'],
  expired: [404, 'This room was removed because nobody used it for a long time.'],
  noFile: [404, 'The room has no file of this name.'],
  slow: [408, 'The request arrived too slowly.'],
  behind: [409, 'The log does not have the number of entries that "after" names.'],
  tooLarge: [413, 'The request is too large.'],
  full: [413, 'The room is full.'],
  busy: [429, 'The room has too many requests at the moment.'],
  unavailable: [503, 'The relay cannot use its storage at the moment.'],
} as const satisfies Record<ErrorCode, [number, string]>;

/** Thrown anywhere, it becomes the answer to the request. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  /** For `busy` and `unavailable`: the seconds after which to try again. */
  retryAfter = 2;

  constructor(code: ErrorCode, message: string = REFUSALS[code][1]) {
    super(message);
    this.code = code;
  }

  get status(): number {
    return REFUSALS[this.code][0];
  }

  get body(): string {
    return JSON.stringify({ error: this.code, message: this.message } satisfies ErrorBody);
  }

  toResponse(): Response {
    const headers: Record<string, string> = { 'Content-Type': 'application/json' };
    if (this.code === 'key') headers['WWW-Authenticate'] = 'Bearer';
    if (this.code === 'busy' || this.code === 'unavailable')
      headers['Retry-After'] = String(this.retryAfter);
    return new Response(this.body, { status: this.status, headers });
  }
}

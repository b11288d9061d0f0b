// Keeps entries for a room's log until the relay has them. docs/formats.md has the format.
import { base64 } from '@scure/base';
import { Log } from './log.js';
import { RelayError } from './request.js';
import { insist } from './retry.js';
import { isToken, newToken } from './secret.js';

interface Letter {
  room: string;
  id: string;
  /** In base64. It is sealed, so the next user of this device learns nothing from it. */
  body: string;
}

/** `waiting` passes by itself. */
export type Delivery = 'sent' | 'sending' | 'waiting' | 'refused';

/** Each sender has one letter at most, which a newer one replaces. Fires `change`. */
export class Outbox extends EventTarget {
  readonly #relay: URL;
  readonly #prefix: string;
  readonly #letters = new Map<string, Letter>();
  readonly #states = new Map<string, Delivery>();

  /** It takes up at once what earlier visits could not send. */
  constructor(relay: URL) {
    super();
    this.#relay = relay;
    this.#prefix = `memory-game-outbox:${relay.pathname}:`;
    for (const [sender, letter] of this.#stored()) this.#post(sender, letter);
  }

  stateOf(sender: string): Delivery {
    return this.#states.get(sender) ?? 'sent';
  }

  put(sender: string, room: string, body: Uint8Array): void {
    const letter = { room, id: newToken(), body: base64.encode(body) };
    this.#store(sender, letter);
    this.#post(sender, letter);
  }

  #post(sender: string, letter: Letter): void {
    const isUnderWay = this.#letters.has(sender);
    this.#letters.set(sender, letter);
    if (!isUnderWay) void this.#deliver(sender);
  }

  async #deliver(sender: string): Promise<void> {
    const send = async (): Promise<Letter> => {
      const letter = this.#letters.get(sender)!;
      await new Log(new URL(letter.room, this.#relay)).append(
        letter.id,
        base64.decode(letter.body),
      );
      return letter;
    };
    if (this.stateOf(sender) !== 'refused') this.#tell(sender, 'sending');
    let outcome: Delivery = 'sent';
    try {
      const onDelay = (): void => this.#tell(sender, 'waiting');
      while ((await insist(send, { onDelay })) !== this.#letters.get(sender));
      this.#forget(sender);
    } catch (error) {
      outcome = 'refused';
      // A room that has expired may be put back, and a later visit tries again.
      if (!(error instanceof RelayError) || error.code !== 'expired') this.#forget(sender);
    }
    this.#letters.delete(sender);
    this.#tell(sender, outcome);
  }

  #tell(sender: string, state: Delivery): void {
    this.#states.set(sender, state);
    this.dispatchEvent(new Event('change'));
  }

  #stored(): [sender: string, Letter][] {
    try {
      return Object.entries(localStorage).flatMap(([key, json]) => {
        const letter = key.startsWith(this.#prefix) && JSON.parse(json);
        return isToken(letter?.room) && isToken(letter.id)
          ? [[key.slice(this.#prefix.length), letter]]
          : [];
      });
    } catch {
      return [];
    }
  }

  #store(sender: string, letter: Letter): void {
    try {
      localStorage.setItem(this.#prefix + sender, JSON.stringify({ version: 1, ...letter }));
    } catch {
      // It then waits for as long as this page is open.
    }
  }

  /** Unless another tab has stored a newer one. */
  #forget(sender: string): void {
    const { id } = this.#letters.get(sender)!;
    if (this.#stored().some(([, letter]) => letter.id === id))
      localStorage.removeItem(this.#prefix + sender);
  }
}

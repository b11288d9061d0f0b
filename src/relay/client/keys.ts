// What follows from a secret. docs/formats.md has the constructions, which must never change.
// They come from a library, since `crypto.subtle` is missing on plain http.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { base32crockford, hex } from '@scure/base';

const SALT = 'memory-game-element/2';
const cipher = managedNonce(xchacha20poly1305);

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Names a room or a thread, and seals what goes into it. */
export class Keys {
  /** All that the relay learns. */
  readonly id: string;

  readonly #content: Uint8Array;
  readonly #names: Uint8Array;

  constructor(secret: string) {
    const derive = (purpose: string, length: number): Uint8Array =>
      hkdf(sha256, base32crockford.decode(secret), bytesOf(SALT), bytesOf(purpose), length);
    this.id = hex.encode(derive('id', 16));
    this.#content = derive('content', 32);
    this.#names = derive('names', 32);
  }

  /** A file's name for the relay, which tells nothing of its own name. */
  nameOf(name: string): string {
    return hex.encode(hmac(sha256, this.#names, bytesOf(name))).slice(0, 32);
  }

  /** @param label Where the bytes belong. Moved to another place, they do not open. */
  seal(label: string, bytes: Uint8Array): Uint8Array {
    return cipher(this.#content, bytesOf(label)).encrypt(bytes);
  }

  /** Nothing for bytes that were changed, or sealed with another secret or label. */
  open(label: string, sealed: Uint8Array): Uint8Array | undefined {
    try {
      return cipher(this.#content, bytesOf(label)).decrypt(sealed);
    } catch {
      return undefined;
    }
  }
}

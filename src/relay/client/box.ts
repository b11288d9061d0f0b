// libsodium's sealed box: anyone with the public key can seal, and only its owner can open.
import { hsalsa, xsalsa20poly1305 } from '@noble/ciphers/salsa.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { blake2b } from '@noble/hashes/blake2.js';
import { concatBytes, u32, u8 } from '@noble/hashes/utils.js';
import { hex } from '@scure/base';

const KEY_BYTES = 32;

/** Both in hex. */
export interface KeyPair {
  publicKey: string;
  secretKey: string;
}

export function newKeyPair(): KeyPair {
  const { publicKey, secretKey } = x25519.keygen();
  return { publicKey: hex.encode(publicKey), secretKey: hex.encode(secretKey) };
}

function cipherFor(
  shared: Uint8Array,
  sender: Uint8Array,
  recipient: Uint8Array,
): ReturnType<typeof xsalsa20poly1305> {
  const key = new Uint32Array(KEY_BYTES / 4);
  hsalsa(u32(new TextEncoder().encode('expand 32-byte k')), u32(shared), new Uint32Array(4), key);
  return xsalsa20poly1305(u8(key), blake2b(concatBytes(sender, recipient), { dkLen: 24 }));
}

export function sealTo(publicKey: string, bytes: Uint8Array): Uint8Array {
  const [once, recipient] = [x25519.keygen(), hex.decode(publicKey)];
  const shared = x25519.getSharedSecret(once.secretKey, recipient);
  return concatBytes(once.publicKey, cipherFor(shared, once.publicKey, recipient).encrypt(bytes));
}

/** Nothing for bytes that were changed, or sealed to someone else. */
export function openBox(
  { publicKey, secretKey }: KeyPair,
  box: Uint8Array,
): Uint8Array | undefined {
  try {
    const sender = box.slice(0, KEY_BYTES);
    const shared = x25519.getSharedSecret(hex.decode(secretKey), sender);
    return cipherFor(shared, sender, hex.decode(publicKey)).decrypt(box.slice(KEY_BYTES));
  } catch {
    return undefined;
  }
}

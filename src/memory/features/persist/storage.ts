// Storage may be full or blocked. A game goes on without it.

const nameOf = (key: string): string => `memory-game:${key}`;

export interface Stored {
  /** Exactly as stored, which tells whether anyone has written since. */
  text: string | null;
  record?: unknown;
}

export function readStored(key: string): Stored {
  const stored: Stored = { text: null };
  try {
    stored.text = localStorage.getItem(nameOf(key));
    stored.record = JSON.parse(stored.text!);
  } catch {
    // What is not JSON is no record.
  }
  return stored;
}

/** Returns whether it was stored. */
export function writeStored(key: string, text: string): boolean {
  try {
    localStorage.setItem(nameOf(key), text);
    return true;
  } catch {
    return false;
  }
}

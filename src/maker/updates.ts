const listeners = new Set<() => void>();

/** Has all that is on screen drawn anew. Lit writes only what differs. */
export function update(): void {
  for (const listener of [...listeners]) listener();
}

/** Gives the function that ends the listening. */
export function onUpdate(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

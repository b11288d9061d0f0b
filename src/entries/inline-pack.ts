// What the player's script has in place of import(). A one-file game has its packs in the page.
import { addPack as fetchPack, type PackScript } from './add-pack.js';

/** Where a pack leaves itself on its element. */
declare const BUILD: 'build';
/** What the script shares with its packs. */
declare const exports: object;

const packs: Record<string, object> = {};

export async function addPack(name: string): Promise<object> {
  const script = document.getElementById(`packs/${name}.js`) as PackScript | null;
  if (!packs[name]) script?.[BUILD]?.((packs[name] = {}), () => exports, addPack);
  return packs[name] ?? fetchPack(name);
}

// What a one-file game has in place of import(): its packs are scripts in the page.

/** Where a pack leaves itself on its element. */
declare const BUILD: 'build';
/** What the script shares with its packs. */
declare const exports: object;

type PackScript = HTMLElement & {
  build(exports: object, require: () => object, add: typeof addPack): void;
};

const packs: Record<string, object> = {};

/** Rejects for a pack that the page does not hold. */
export async function addPack(name: string): Promise<object> {
  const script = document.getElementById(`packs/${name}.js`) as PackScript;
  if (!packs[name]) script[BUILD]((packs[name] = {}), () => exports, addPack);
  return packs[name];
}

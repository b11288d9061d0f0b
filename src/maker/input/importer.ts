import { MAX_PAIRS } from '../../memory/authoring.js';
import { heldMedia, listMedia, MISSING, withFiles } from '../project.js';
import type { Card, Medium, WithMedia } from '../project.js';
import type { Editor } from '../store/editor.js';
import { blobOf } from '../store/media.js';
import { refusal } from '../words/index.js';
import { fileName, type Source } from './files.js';
import type { Work } from './intake.js';
import { isLocal } from './list.js';
import { readPicture } from './picture.js';
import { readSound } from './sounds/index.js';

/** Any download then stays under the size that can be opened again. */
const MAX_MEDIA_BYTES = 45e6;

const sizeOf = async (address: string): Promise<number> => (await blobOf(address))?.size ?? 0;

/** Throws if a game that was put together of others is too large. */
export async function checkRoom(game: WithMedia): Promise<void> {
  if (game.rows.length > MAX_PAIRS) throw refusal('tooManyPairs', { max: MAX_PAIRS });
  const sizes = await Promise.all(heldMedia(game).map(sizeOf));
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_MEDIA_BYTES) throw refusal('noRoom');
}

/** Reads pictures and sounds for one game, for as long as it has room. */
export class Importer {
  readonly #editor: Editor;
  readonly #work: Work;
  /** The game's files and their size together, once one is to be added. */
  #held?: Set<string>;
  #bytes = 0;
  #isFull = false;

  constructor(editor: Editor, work: Work) {
    this.#editor = editor;
    this.#work = work;
  }

  /** Throws why it cannot. */
  async read({ path, blob }: Source, medium: Medium): Promise<Card> {
    const card = await (medium === 'image' ? readPicture(blob, path) : readSound(blob));
    if (!this.#held) {
      this.#held = new Set(heldMedia(this.#editor.project));
      for (const size of await Promise.all([...this.#held].map(sizeOf))) this.#bytes += size;
    }
    const address = card.image ?? card.audio!;
    const bytes = this.#bytes + (this.#held.has(address) ? 0 : await sizeOf(address));
    this.#isFull = bytes > MAX_MEDIA_BYTES;
    if (this.#isFull) throw refusal('noRoom');
    this.#held.add(address);
    this.#bytes = bytes;
    return card;
  }

  /** Keeps what came inside a list's file. Whatever is only named waits, and is not fetched. */
  async take<Game extends WithMedia>(game: Game, list: Source): Promise<Game> {
    const inside = [...listMedia(game)].flatMap(([address, medium], at) => {
      const file = isLocal(address)
        ? {
            path: `${fileName(list.path)} (${at + 1})`,
            read: async () => (await fetch(address)).blob(),
          }
        : list.enclosed?.(address);
      return file ? { ...file, address, medium } : [];
    });
    const cards = new Map<string, Card>();
    await this.#work.each(inside, async ({ address, medium, path, read }) => {
      // A deck may have thousands more, and one notice says it for all.
      if (!this.#isFull) cards.set(address, await this.read({ path, blob: await read() }, medium));
    });
    const names = new Map(inside.map(({ address, path }) => [address, path]));
    return withFiles(game, cards, (address) => MISSING + (names.get(address) ?? address));
  }
}

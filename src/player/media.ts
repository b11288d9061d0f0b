// The pictures and sounds of a game that the browser cannot load by their addresses.
import { pairsOn, type Feature } from '../memory/authoring.js';
import { mediaOf, type Handout } from './handout.js';
import { linkWords, type LinkWords } from './link-words.js';

/** A browser has six connections to a server, and a game with others needs two. */
const AT_ONCE = 4;
/** So many are fetched before they are needed, so that a lost network spoils no later round. */
const AHEAD = 120;

/** The gravest first. `late` passes by itself. */
const WARNINGS = { tampered: 'mediaTampered', gone: 'mediaGone', late: 'mediaLate' } as const;

export type Mishap = keyof typeof WARNINGS;

/** Gives the file, or why it will never come. It calls `onDelay` each time that it tries again. */
export type FetchMedia = (address: string, onDelay: () => void) => Promise<Blob | Mishap>;

/** Fetches what is on the board first, while the game is played. Fires `change`. */
export class Media extends EventTarget {
  readonly #fetch: FetchMedia;
  readonly #sources = new Map<string, string>();
  readonly #mishaps = new Map<string, Mishap>();
  readonly #asked = new Set<string>();
  #queue: string[] = [];
  #running = 0;
  #words?: LinkWords;

  constructor(fetch: FetchMedia) {
    super();
    this.#fetch = fetch;
  }

  get mishap(): Mishap | undefined {
    const all = new Set(this.#mishaps.values());
    return (Object.keys(WARNINGS) as Mishap[]).find((each) => all.has(each));
  }

  get warning(): string | undefined {
    return this.mishap && this.#words?.(WARNINGS[this.mishap]);
  }

  /** Gives a game its files. The handout's own `back-image` must be kept from the element. */
  feature({ pairs, options }: Handout): Feature {
    const back = options['back-image'];
    // A rematch may have other cards, which lack nothing.
    const used = new Set([back, ...mediaOf(pairs)]);
    for (const address of this.#mishaps.keys())
      if (!used.has(address)) this.#mishaps.delete(address);
    // Now, since they are needed when the network has gone.
    void linkWords().then((words) => {
      this.#words = words;
      this.dispatchEvent(new Event('change'));
    });
    return {
      name: 'media',
      create: ({ game, stage, signal }) => {
        this.addEventListener('change', () => stage.redraw(), { signal });
        return {
          configure: (setup) => ({ ...setup, locate: (address) => this.#locate(address) }),
          onEvent: ({ type }, { game: { deal }, setup }) => {
            if (type !== 'deal') return;
            const onBoard = mediaOf(pairsOn(deal).map((pair) => setup.deck.pairs[pair]!));
            this.#want([...(back ? [back] : []), ...onBoard, ...mediaOf(pairs).slice(0, AHEAD)]);
          },
          onUpdated: () => {
            const source = back && this.#sources.get(back);
            if (source) game.style.setProperty('--memory-back-image', `url("${source}")`);
          },
        };
      },
    };
  }

  #locate(address: string): string | undefined {
    if (!this.#asked.has(address) && !this.#queue.includes(address)) this.#want([address]);
    return this.#sources.get(address);
  }

  /** Puts these at the head of the queue, once a saved game has had its say about the board. */
  #want(addresses: string[]): void {
    const all = new Set([...addresses, ...this.#queue]);
    this.#queue = [...all].filter((address) => !this.#asked.has(address));
    setTimeout(() => this.#goOn());
  }

  #goOn(): void {
    for (const address of this.#queue.splice(0, AT_ONCE - this.#running)) void this.#load(address);
  }

  async #load(address: string): Promise<void> {
    const note = (outcome: Blob | Mishap): void => {
      this.#mishaps.delete(address);
      if (typeof outcome === 'string') this.#mishaps.set(address, outcome);
      else this.#sources.set(address, URL.createObjectURL(outcome));
      this.dispatchEvent(new Event('change'));
    };
    this.#asked.add(address);
    this.#running++;
    note(await this.#fetch(address, () => note('late')));
    this.#running--;
    this.#goOn();
  }
}

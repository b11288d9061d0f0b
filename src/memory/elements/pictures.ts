import type { ReactiveController, ReactiveElement } from 'lit';
import { faceOf, markupOf } from '../../deck/deck.js';
import type { Face } from '../../deck/types.js';
import type { Deal, Tile } from '../engine/deal.js';
import { sourceOf, type Play } from '../setup.js';

/** @param width The tile's, for a picture that comes in several sizes. */
function loadPicture(face: Face, source: string, width: number): HTMLImageElement {
  const image = new Image();
  const srcset = markupOf.get(face)?.srcset;
  image.alt = '';
  if (srcset) {
    image.sizes = `${Math.round(width)}px`;
    image.srcset = srcset;
  }
  image.src = source;
  return image;
}

/**
 * Loads a deal's pictures once the game has been near the screen. Each is the very element that its
 * tile will show, so that a flip needs no second fetch.
 */
export class Pictures implements ReactiveController {
  isNear = false;

  readonly #host: ReactiveElement;
  readonly #approach = new IntersectionObserver((entries) => this.#onApproach(entries), {
    rootMargin: '600px',
  });
  #images = new Map<Tile, HTMLImageElement | undefined>();
  /** The tiles whose pictures have yet to be asked for. */
  #waiting: Tile[] = [];
  #deal?: Deal;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get(tile: Tile): HTMLImageElement | undefined {
    return this.#images.get(tile);
  }

  /** @internal Takes the game that is about to be shown, and the width of its tiles. */
  follow(play: Play, width: number): void {
    const { deal, picks } = play.game;
    const { deck } = play.setup;
    this.isNear ||= picks.length > 0 || deal.number > 0;
    // Not before there is a board, which should be painted before any picture is asked for.
    if (!this.isNear && this.#host.isConnected) this.#approach.observe(this.#host);
    if (!this.isNear) return;
    if (deal !== this.#deal) {
      this.#deal = deal;
      this.#images = new Map(deal.tiles.map((tile) => [tile, this.get(tile)]));
      // A picture that failed is asked for again.
      this.#waiting = deal.tiles.filter((tile) => faceOf(deck, tile).image && !this.get(tile));
    }
    this.#waiting = this.#waiting.filter((tile) => {
      const face = faceOf(deck, tile);
      const source = sourceOf(play, face.image);
      if (!source) return true;
      const image = loadPicture(face, source, width);
      image.onload = () => {
        this.#images.set(tile, image);
        this.#host.requestUpdate();
      };
      return false;
    });
  }

  hostDisconnected(): void {
    this.#approach.disconnect();
  }

  #onApproach(entries: IntersectionObserverEntry[]): void {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    this.isNear = true;
    this.#approach.disconnect();
    this.#host.requestUpdate();
  }
}

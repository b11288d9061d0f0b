// From an address to a deck.
import { makeDeck, type Deck } from '../memory/deck/deck.js';
import type { DeckFile } from '../memory/deck/types.js';
import { boardForPairs, MAX_TILES } from '../memory/engine/board.js';
import type { Problem } from '../shared/problem.js';
import { download } from './download.js';
import { readDeck, type Archive } from './index.js';

export interface DeckRequest {
  /** Aborting it stops the download, or frees the pictures and sounds of a file that has loaded. */
  signal: AbortSignal;
  /** 3 for triples. */
  tilesEach?: number;
  progress(): void;
  loadArchive(): Promise<Archive>;
}

/** Fetches and reads a deck file. Rejects with a Problem, also when aborted. */
export async function loadDeck(url: string, request: DeckRequest): Promise<DeckFile> {
  const { bytes, base } = await download(url, request.signal, request.progress);
  return readDeck(bytes, base, request.loadArchive, request.tilesEach);
}

/** A file as a deck to deal. `warn` is told of each row that was skipped. */
export async function openDeck(
  url: string,
  request: DeckRequest,
  warn: (problem: Problem) => void,
): Promise<Deck> {
  const { pairs, labels, warnings, back, pairsPerDeal, wholePictures, release } = await loadDeck(
    url,
    request,
  );
  if (request.signal.aborted) release?.();
  else warnings.forEach(warn);
  request.signal.addEventListener('abort', () => release?.());
  const deck = makeDeck(pairs);
  const layer = back && `url(${JSON.stringify(back)}) 50% / cover`;
  return {
    ...deck,
    // An archive's media get new addresses each time that it is read, and are still the same deck.
    id: deck.id.replace(/"blob:[^#"]*/g, `"blob:${encodeURIComponent(url.slice(0, 2000))}`),
    labels,
    holdsMedia: !!release,
    back: layer,
    style: `${layer ? `--_picture:${layer};` : ''}${wholePictures ? '--_fit:contain' : ''}`,
    board: pairsPerDeal ? boardForPairs(Math.min(pairsPerDeal, MAX_TILES / 2)) : undefined,
  };
}

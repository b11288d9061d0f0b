// Ships in the files pack, with the readers.
import type { ReactiveControllerHost } from 'lit';
import { openDeck } from '../../readers/open.js';
import { startLoad, type Load, type Progress } from '../../shared/load.js';
import { fetchPack } from '../../shared/packs.js';
import type { Words } from '../messages.js';
import type { Deck } from './deck.js';

/** Only a file's content tells whether this is needed. */
const ARCHIVE = { pack: 'archive', load: () => import('../../readers/archive.js') };

/** Gives the load of the file at `src`. An empty `src` lets the last file go. */
export type FileFollower = (src: string, tilesEach?: number) => Load<Deck> | undefined;

/** Follows the deck file that a game's `src` names. */
export function followFile(
  host: ReactiveControllerHost & Element,
  words: Words,
  changed: () => void,
): FileFollower {
  let src = '';
  let tilesEach: number | undefined;
  let load: Load<Deck> | undefined;
  let abort: AbortController | undefined;

  function open(progress: Progress): Promise<Deck> {
    const address = src;
    abort?.abort();
    const { signal } = (abort = new AbortController());
    const request = {
      signal,
      tilesEach,
      progress: () => progress(address),
      loadArchive: () => fetchPack(ARCHIVE, progress),
    };
    request.progress();
    return openDeck(address, request, (warning) =>
      console.warn(`memory-game: ${address}: ${words.explain(warning)}`),
    );
  }

  function close(): void {
    abort?.abort();
    load = undefined;
  }

  host.addController({
    hostConnected() {
      if (abort?.signal.aborted) close();
    },
    hostDisconnected() {
      // A game that is only being moved is back before this runs.
      queueMicrotask(() => {
        if (host.isConnected) return;
        if (!load?.value) close();
        // The deck stays, so that the game can still be read and saved. Its media go.
        else if (load.value.holdsMedia) abort?.abort();
      });
    },
  });

  return (wanted, tiles) => {
    if (wanted !== src || tiles !== tilesEach) close();
    src = wanted;
    tilesEach = tiles;
    if (src && host.isConnected) load ??= startLoad(open, changed);
    return load;
  };
}

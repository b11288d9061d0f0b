import type { Face, Pair } from '../memory/authoring.js';
import type { Options } from './options.js';

/** A game as pupils get it: only what plays. */
export interface Handout {
  /** Six hex digits each. The mark stays with a game, and the edition changes with its faces. */
  mark: string;
  edition: string;
  options: Options;
  /** Each once, so that a pair has the same place here as in the element's `currentPairs`. */
  pairs: Pair[];
  /** What `idsOf` gave before the pictures and sounds got other addresses. */
  ids?: string[];
}

/** The id of the script element that holds the handout and its words in a downloaded page. */
export const HANDOUT_ID = 'handout';

export const facesOf = ({ a, b, c }: Pair): Face[] => [a, b, c].filter((face) => !!face);

/** Puts other addresses in place of the pictures and sounds. */
export function withMedia(handout: Handout, locate: (address: string) => string): Handout {
  const move = (face?: Face): Face | undefined =>
    face && {
      ...face,
      image: face.image && locate(face.image),
      audio: face.audio && locate(face.audio),
    };
  const back = handout.options['back-image'];
  return {
    ...handout,
    options: { ...handout.options, 'back-image': back && locate(back) },
    pairs: handout.pairs.map(({ a, b, c, note }) => ({
      a: move(a)!,
      b: move(b),
      c: move(c),
      note,
    })),
  };
}

/** The addresses of these pairs' pictures and sounds, each once. */
export const mediaOf = (pairs: readonly Pair[]): string[] => [
  ...new Set(
    pairs.flatMap(facesOf).flatMap(({ image, audio }) => [image || [], audio || []].flat()),
  ),
];

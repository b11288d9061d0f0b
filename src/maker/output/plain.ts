// A game for a link that needs no relay, and so can hold no file.
import { keyOf, toFace, type Face, type Pair } from '../../memory/authoring.js';
import { facesOf, type Handout } from '../../player/index.js';
import { pairKey } from '../deck.js';
import { hashOf } from '../hash.js';

export interface Plain {
  handout: Handout;
  lacksSounds: boolean;
  lacksBack: boolean;
  /** The pairs that were no game without their sound. */
  dropped: number;
}

const countFaces = (pair: Pair): number => new Set(facesOf(pair).map(keyOf)).size;

function silent(pair: Pair): Pair | undefined {
  const faces = facesOf(pair);
  if (faces.some(({ audio, text }) => audio && !text)) return undefined;
  const [a, b, c] = faces.map((face): Face => toFace({ ...face, audio: '' })!);
  const quiet = { ...pair, a: a!, ...(b && { b }), ...(c && { c }) };
  // Two sides that differ only in what they say would become twins.
  return countFaces(quiet) === countFaces(pair) ? quiet : undefined;
}

/** Without its recordings and the picture of its backs. Nothing if that leaves no game. */
export function plainOf(whole: Handout): Plain | undefined {
  const faces = whole.pairs.flatMap(facesOf);
  if (faces.some(({ image }) => image)) return undefined;
  const lacksSounds = faces.some(({ audio }) => audio);
  const kept = lacksSounds ? whole.pairs.flatMap((pair) => silent(pair) ?? []) : whole.pairs;
  const pairs = lacksSounds
    ? [...new Map(kept.map((each) => [pairKey(each), each])).values()]
    : kept;
  const dropped = whole.pairs.length - pairs.length;
  // Results name a pair by its place, so they need every pair.
  if (dropped && (dropped > pairs.length || pairs.length < 2 || whole.options.results))
    return undefined;
  const edition = dropped ? hashOf(pairs.map(pairKey).join('\n'), 6) : whole.edition;
  const options = { ...whole.options, 'back-image': '', teacher: '', race: '' };
  const handout = { ...whole, edition, options, pairs };
  return { handout, lacksSounds, lacksBack: !!whole.options['back-image'], dropped };
}

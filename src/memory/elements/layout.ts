import { faceOf, markupOf, type Deck } from '../deck/deck.js';
import type { Face } from '../deck/types.js';
import type { Deal } from '../engine/deal.js';
import { arrange, type Arrangement } from '../layout/arrange.js';
import { evenOut, largestType, longestWord, MIN_TYPE, type Words } from '../layout/type.js';
import { measure } from './measure.js';
import type { Surroundings } from './room.js';

/** The panel's height with no feature's row in it, and the least that it is wide beside the board. */
const PANEL_EM = 7.7;
/** Between the board and the panel. */
const SPACE_EM = 0.7;
const BESIDE_EM = 12;
const NOTE_EM = 2.6;
const CARD_RATIO = 5 / 7;
/** What a tile keeps free at the sides of its text. */
const PADDING = 8;
/** One or two signs, or an emoji, are set as large as a picture. */
const SIGN_EM = 1.5;

export interface Layout extends Arrangement {
  /** For each tile, the size of its text, and whether that is too long even so. */
  type: number[];
  tooLong: boolean[];
  /** Whether a word is too wide for a tile. Nothing on a board that has no such word. */
  breaks?: (word: string) => boolean;
  /** The numbers that the style sheet needs, as declarations. */
  style: string;
}

export interface Needs {
  deal: Deal;
  deck: Deck;
  hasSize: boolean;
  isOver: boolean;
  /** What the features add to the panel. */
  rowsEm: number;
}

/** The width of tile that holds every word whole. */
const widthFor = (words: Words): number => longestWord(words) * MIN_TYPE + PADDING;

/** Fits a deal into the room that the game has. */
export function layOut(room: Surroundings, { deal, deck, hasSize, isOver, rowsEm }: Needs): Layout {
  const { gap, font } = room;
  const faces = deal.tiles.map((tile) => faceOf(deck, tile));
  const texts = faces.map(({ text }) =>
    text && !deck.builtIn ? measure(text, font) : [[SIGN_EM]],
  );
  const isSign = (index: number): boolean =>
    texts[index]!.flat().length < 2 && longestWord(texts[index]!) <= SIGN_EM;
  const isText = faces.some((face, index) => !face.image && !isSign(index));
  const ratio = room.ratio || (deck.builtIn === 'cards' ? CARD_RATIO : 1);
  const hasNotes = deal.tiles.some(({ pair }) => deck.pairs[pair]!.note);
  // On a projector the panel grows with the board, so that the back row can read it.
  const em = Math.max(room.em, Math.min(room.width / 56, room.height / 32));
  const panel = (PANEL_EM + rowsEm) * em;

  const arrangement = arrange(
    {
      ...room,
      below: Math.max(room.panel, panel + (hasNotes ? NOTE_EM * em : 0)) + SPACE_EM * em,
      beside: BESIDE_EM * em * (isOver ? 1.5 : 1),
    },
    {
      count: faces.length,
      columns: deal.board.columns,
      keepsGrid: hasSize && !isText,
      ratio,
      widest: isText && !room.ratio ? (faces.some(({ image }) => image) ? 1.4 : 2) : ratio,
      word: isText ? widthFor(texts.flat()) : 0,
    },
  );

  const { columns, rows, width, height } = arrangement;
  const side = Math.min(width, height);
  // The marks on a found tile sit at its corners, clear of the text.
  const mark = Math.min(Math.max(14, side / 7), 26);
  const inner = width - Math.max(PADDING, side / 10);
  const mostType = (face: Face, index: number): number => {
    if (face.image || !face.text) return side / 7;
    if (!isSign(index)) return Math.max(16, side / 4);
    // A fraction or a power stands taller than its letters.
    return side / (markupOf.get(face)?.content ? 2.6 : 2);
  };
  const fit = (margin: number): number[] =>
    faces.map((face, index) =>
      largestType(
        texts[index]!,
        inner,
        face.image ? height / 2.5 : height - margin,
        mostType(face, index),
      ),
    );
  const pixels = {
    em,
    side,
    mark,
    panel,
    width: columns * (width + gap) - gap,
    height: rows * (height + gap) - gap,
    room: room.height,
  };
  return {
    ...arrangement,
    type: evenOut(fit(mark - 2)),
    tooLong: fit(4).map((size) => size < MIN_TYPE),
    breaks:
      widthFor(texts.flat()) > width ? (word) => widthFor(measure(word, font)) > width : undefined,
    style: `--_columns:${columns};${Object.entries(pixels)
      .map(([name, value]) => `--_${name}:${value}px;`)
      .join('')}${deck.style ?? ''}`,
  };
}

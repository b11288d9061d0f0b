import type { Widths } from './layout/type.js';

/**
 * What a line is not broken inside. Chinese, Japanese and Korean break at any letter. Thai and its
 * neighbours break between words that have no spaces, so a few letters stand for one.
 */
export const WORD =
  /[\u2e80-\ud7ff]|[\u0e00-\u109f\u1780-\u17ff]{1,6}|[^ \n][^ \n\u2e80-\ud7ff-]*-?/g;

let canvas: CanvasRenderingContext2D | undefined;

/** Measures a text as a tile sets it, without laying it out. No tile holds the end of a long one. */
export function measure(text: string, fontFamily: string): Widths {
  const pen = (canvas ??= document.createElement('canvas').getContext('2d')!);
  pen.font = `600 50px ${fontFamily}`;
  // Small type is a little wider than its size says.
  const widthOf = (word: string): number => pen.measureText(word).width / 48;
  return text
    .slice(0, 2000)
    .split('\n')
    .map((line) => (line.match(WORD) ?? [' ']).map(widthOf));
}

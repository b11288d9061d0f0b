import type { Words } from '../layout/type.js';

/** A line may break at a space, and between Chinese, Japanese or Korean letters. */
export const WORD = /[\u2e80-\ud7ff]|[^ \n\u2e80-\ud7ff]+/g;

let canvas: CanvasRenderingContext2D | undefined;

/** Measures a text as a tile sets it, without laying it out. No tile holds the end of a long one. */
export function measure(text: string, fontFamily: string): Words {
  const pen = (canvas ??= document.createElement('canvas').getContext('2d')!);
  pen.font = `600 50px ${fontFamily}`;
  // Small type is a little wider than its size says.
  const widthOf = (word: string): number => pen.measureText(word).width / 48;
  return text
    .slice(0, 2000)
    .split('\n')
    .map((line) => (line.match(WORD) ?? [' ']).map(widthOf));
}

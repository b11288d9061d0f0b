// Pictures of numbers, times and fractions, as SVG. Each is drawn within 50 of 0,0.

const INK = '#1d2a2e';
const PAINT = '#e4572e';
const COOL = '#0b7780';

const times = (count: number, draw: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => draw(at)).join('');

/** It brings its own paper, so that it can be read on a tile of any colour. */
const picture = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="-55 -55 110 110">
    <rect x="-55" y="-55" width="110" height="110" fill="#fff"/>${content}</svg>`;

/** @param turn The share of a full circle, clockwise from the top. */
function pointAt(turn: number, radius: number): [x: number, y: number] {
  const angle = turn * 2 * Math.PI;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Counters in frames of ten, which a child can read without counting each. */
export function drawCounters(count: number): string {
  const frames = Math.ceil(count / 10);
  return picture(
    times(frames * 10, (at) => {
      const frame = Math.floor(at / 10);
      const x = (at % 5) * 18 - 45;
      const y = Math.floor(at / 5) * 18 + frame * 6 - (frames * 21 - 3);
      const cell = `<rect x="${x}" y="${y}" width="18" height="18" fill="none" stroke="${INK}"/>`;
      const counter = `<circle cx="${x + 9}" cy="${y + 9}" r="6.5" fill="${frame ? COOL : PAINT}"/>`;
      return at < count ? cell + counter : cell;
    }),
  );
}

/** A rod for each ten, and a cube for each one. */
export function drawTensAndOnes(count: number): string {
  const columns = Math.ceil(count / 10);
  const cube = (at: number): string => {
    const x = Math.floor(at / 10) * 11 - columns * 5.5 + 1.5;
    const fill = at < count - (count % 10) ? COOL : PAINT;
    return `<rect x="${x}" y="${34 - (at % 10) * 8.5}" width="8" height="7.5" fill="${fill}"/>`;
  };
  return picture(times(count, cube));
}

export function drawClock(hour: number, minute: number): string {
  const line = (from: number[], to: number[], width: number, colour = INK): string =>
    `<path d="M${from}L${to}" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
  const mark = (at: number): string => {
    const turn = (at + 1) / 12;
    const [x, y] = pointAt(turn, 35);
    return `${line(pointAt(turn, 43), pointAt(turn, 46), 1.5)}
      <text x="${x}" y="${y + 4}">${at + 1}</text>`;
  };
  return picture(
    `<circle r="46" fill="none" stroke="${COOL}" stroke-width="2.5"/>
    <g fill="${INK}" font-family="sans-serif" font-size="11.5" font-weight="bold"
      text-anchor="middle">${times(12, mark)}</g>
    ${line([0, 0], pointAt(minute / 60, 29), 2.5, PAINT)}
    ${line([0, 0], pointAt((hour + minute / 60) / 12, 18), 4.5)}
    <circle r="3.5" fill="${INK}"/>`,
  );
}

export function drawFraction(parts: number, whole: number): string {
  const slice = (at: number): string =>
    `<path d="M0,0L${pointAt(at / whole, 44)}A44,44 0 0 1 ${pointAt((at + 1) / whole, 44)}Z"
      fill="${at < parts ? PAINT : '#fff'}" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round"/>`;
  return picture(times(whole, slice));
}

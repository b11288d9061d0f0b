// The decks of numbers. No two pairs of one have the same value, so no right match is refused.
import { drawClock, drawCounters, drawFraction, drawTensAndOnes } from './drawings.js';
import type { Level, MathsChoice, MathsTopic } from './shelf.js';
import type { SketchPair } from './sketch.js';

const from = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Some have the same digits in the other order, which children mix up. */
const TENS_AND_ONES = [23, 32, 27, 36, 40, 45, 54, 58, 63, 72, 81];

const ADDING: Record<string, string> = {
  10: '1+1 2+1 2+2 3+2 1+5 4+3 6+2 5+4 7+3',
  20: '6+5 8+4 7+6 9+5 8+7 12+4 9+8 13+5 11+8 14+6',
  100: '20+10 23+14 35+7 26+22 30+25 47+16 34+34 58+17 45+36 62+27 48+46 75+25',
};

const SUBTRACTING: Record<string, string> = {
  10: '4-4 3-2 6-4 8-5 7-3 10-5 8-2 10-3 9-1 10-1',
  20: '12-9 11-7 13-8 15-9 14-7 16-8 17-8 18-8 19-7 20-5',
  100: '50-40 41-25 48-24 60-28 72-35 86-43 100-50 63-7 90-26 85-14 97-18 100-12',
};

const MIXED_TABLES = '3×7 4×6 3×9 4×8 6×6 6×7 6×8 7×7 6×9 7×8 7×9 8×9';

const FRACTIONS: Record<string, string> = {
  levelEasy: '1/2 1/3 1/4 1/5 1/6 1/8',
  levelMedium: '1/2 1/3 2/3 1/4 3/4 2/5 3/5 4/5 1/6 5/6',
  levelHard: '2/7 4/7 6/7 3/8 5/8 7/8 2/9 4/9 3/10 7/10',
};

const CLOCKS: Record<string, string> = {
  levelHours: '1:00 2:00 3:00 4:00 5:00 6:00 7:00 8:00 9:00 10:00 11:00 12:00',
  levelHalves: '1:30 2:00 2:30 4:30 5:00 6:00 7:30 8:00 8:30 10:30 11:00 12:30',
  levelQuarters: '1:15 1:45 3:00 3:45 4:15 5:30 6:15 6:45 9:15 10:45 11:30 12:15',
  levelMinutes: '1:25 2:50 3:05 4:40 5:10 6:55 7:20 8:05 9:35 10:10 11:25 12:40',
};

/** `3+4 5+6` has two problems, each of two numbers. */
const each = (list: string, make: (one: number, other: number) => SketchPair): SketchPair[] =>
  list.split(' ').map((problem) => {
    const [one, other] = problem.split(/\D/).map(Number);
    return make(one!, other!);
  });

const sum = (text: string, answer: number): SketchPair => [{ text }, { text: `${answer}` }];

const product = (one: number, other: number): SketchPair => sum(`${one} × ${other}`, one * other);

const drawn = (svg: string, alt: string, text = alt): SketchPair => [{ svg, alt }, { text }];

const DECKS: Record<MathsTopic, (level: Level) => SketchPair[]> = {
  topicCounting: (level) =>
    level === 100
      ? TENS_AND_ONES.map((count) => drawn(drawTensAndOnes(count), `${count}`))
      : from(+level - 9, +level).map((count) => drawn(drawCounters(count), `${count}`)),
  topicAdding: (level) =>
    each(ADDING[level]!, (one, other) => sum(`${one} + ${other}`, one + other)),
  topicSubtracting: (level) =>
    each(SUBTRACTING[level]!, (one, other) => sum(`${one} − ${other}`, one - other)),
  topicTables: (level) =>
    typeof level === 'number'
      ? from(1, Math.max(10, level)).map((count) => product(level, count))
      : each(MIXED_TABLES, product),
  topicFractions: (level) =>
    each(FRACTIONS[level]!, (parts, whole) =>
      drawn(drawFraction(parts, whole), `${parts}/${whole}`, `$\\frac{${parts}}{${whole}}$`),
    ),
  topicClock: (level) =>
    each(CLOCKS[level]!, (hour, minute) =>
      drawn(drawClock(hour, minute), `${hour}:${`${minute}`.padStart(2, '0')}`),
    ),
};

export const mathsDeck = ({ topic, level }: MathsChoice): SketchPair[] => DECKS[topic](level);

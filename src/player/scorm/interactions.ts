import type { Face, Pair } from '../../memory/authoring.js';
import type { Trouble } from '../formats/progress.js';

/** What SCORM 1.2 allows an id or an answer. */
const MAX_LENGTH = 255;

const wordsOf = ({ text, alt }: Face): string => (text ?? alt ?? '').replace(/\s+/g, ' ');

const answerOf = (pairs: Pair[], pair: number): string => {
  const { a, b = a } = pairs[pair]!;
  return wordsOf(b) || `#${pair + 1}`;
};

/** A pair's row in the teacher's report, as the fields of one `cmi.interactions.n`. */
export function interactionOf(pairs: Pair[], pair: number, trouble?: Trouble): [string, string][] {
  // An id is ASCII with no space, so the answers carry the words of other scripts.
  const name = wordsOf(pairs[pair]!.a)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/gi);
  const [, , ...others] = trouble ?? [];
  const given = (trouble ? others : [pair]).map((each) => answerOf(pairs, each));
  const fields: [string, string][] = [
    ['id', [`pair-${pair + 1}`, ...(name ?? [])].join('_')],
    ['type', 'fill-in'],
    ['correct_responses.0.pattern', answerOf(pairs, pair)],
    ['student_response', given.join('; ') || '?'],
    ['result', trouble ? 'wrong' : 'correct'],
  ];
  return fields.map(([field, value]) => [field, value.slice(0, MAX_LENGTH)]);
}

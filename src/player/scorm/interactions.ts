// The teacher's report. Moodle shows only the responses, in a column for each index.
import type { Words } from '../../i18n/words.js';
import type { Face } from '../../memory/authoring.js';
import type { DownloadKey } from '../words/download.js';
import { idsOf } from '../formats/ids.js';
import type { Progress } from '../formats/progress.js';
import { facesOf, type Handout } from '../handout.js';

/** Moodle posts all rows in one request, and suspend data must have room for each one's result. */
export const MAX_ROWS = 400;
/** What SCORM 1.2 allows a response, less the space that `Outbox` may add. */
const MAX_LENGTH = 254;
/** Leaves room for what became of a pair with long faces. */
const MAX_FACE = 50;

type Row = Record<
  'id' | 'type' | 'correct_responses.0.pattern' | 'student_response' | 'result',
  string
>;

/** Half of an emoji would make Moodle throw at every commit. */
const cut = (text: string, length: number): string =>
  (text.length > length ? `${text.slice(0, length - 1)}…` : text).replace(/\p{Cs}/gu, '');

const wordsOf = ({ text, alt }: Face): string | string[] =>
  cut((text || alt || '').replace(/\s+/g, ' ').trim(), MAX_FACE) || [];

const rowOf = (id: string, answer: string, response: string, result: string): Row => ({
  id,
  type: 'fill-in',
  'correct_responses.0.pattern': answer,
  student_response: cut(response, MAX_LENGTH),
  result,
});

/**
 * A row for each pair, in the deck's order. A system takes no gap, so pairs not yet found have one.
 * @param held How many rows the system has. None can be deleted, so those past the deck are emptied.
 */
export function rowsOf(
  { found, earlier = '', troubles }: Progress,
  handout: Handout,
  words: Words<DownloadKey>,
  held: number,
): Row[] {
  const troubleOf = new Map(troubles.map((trouble) => [trouble[0], trouble]));
  const nameOf = (at: number): string =>
    facesOf(handout.pairs[at]!).flatMap(wordsOf).join(' – ') || `#${at + 1}`;

  function outcomeOf(at: number): [response: string, result: string] {
    const pair = nameOf(at);
    const [, errors, ...mixed] = troubleOf.get(at) ?? [];
    const others = mixed.map(nameOf).join('; ');
    if (errors)
      return [`✗ ${words(others ? 'rowMixedUp' : 'rowMissed', { pair, others })}`, 'wrong'];
    if (found[at] === '1' || earlier[at] === '1') return [`✓ ${pair}`, 'correct'];
    return [words('rowOpen', { pair }), 'neutral'];
  }

  const rows = idsOf(handout)
    .slice(0, MAX_ROWS)
    .map((id, at) => rowOf(`pair-${id}`, nameOf(at), ...outcomeOf(at)));
  while (rows.length < held) rows.push(rowOf(`unused-${rows.length}`, '–', '–', 'neutral'));
  return rows;
}

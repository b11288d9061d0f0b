// Makes a game of the library from a choice on the shelf.
import { readPicture } from '../input/picture.js';
import { news } from '../news.js';
import { SIDES, toProject, toRow, type Card, type Row } from '../project.js';
import { library } from '../store/library.js';
import { lang, languageName, t } from '../words/index.js';
import { mathsDeck } from './maths.js';
import { nameOfLevel, type ReadyChoice } from './shelf.js';
import type { Sketch, SketchPair } from './sketch.js';
import { wordDeck } from './vocabulary.js';

function titleFor(choice: ReadyChoice): string {
  const detail =
    'level' in choice
      ? nameOfLevel(choice)
      : [choice.lang, choice.partner].flatMap((tag) => (tag ? languageName(tag) : [])).join(' – ');
  return t('readyTitle', { topic: t(choice.topic), detail });
}

/** Not a picture's bytes, which another version of the browser may write otherwise. */
const likeness = ({ text, alt, lang, audio, crop, image, svg }: Sketch = {}): string =>
  JSON.stringify([text, alt, lang, audio, crop, !!(image ?? svg)].map((part) => part || ''));

const isUntouched = (rows: Row[], pairs: SketchPair[]): boolean =>
  rows.length === pairs.length &&
  rows.every(
    (row, at) =>
      !row.note && SIDES.every((side, card) => likeness(row[side]) === likeness(pairs[at]![card])),
  );

/** The game with this title and these cards, however she has set it to be played. */
async function findCopy(title: string, pairs: SketchPair[]): Promise<string | undefined> {
  for (const game of library.games) {
    if (game.isDeleted || game.title !== title) continue;
    const found = await library.read(game.id);
    if (found && isUntouched(found.project.rows, pairs)) return game.id;
  }
  return undefined;
}

async function toCard({ svg, ...card }: Sketch): Promise<Card> {
  if (!svg) return card;
  return { ...card, ...(await readPicture(new Blob([svg], { type: 'image/svg+xml' }), '')) };
}

/** Gives the id of the game. Throws why it cannot, and has then added nothing. */
export async function takeReady(choice: ReadyChoice): Promise<string> {
  const heading = titleFor(choice);
  const pairs = 'level' in choice ? mathsDeck(choice) : await wordDeck(choice);
  const known = await findCopy(heading, pairs);
  if (known) {
    news.tell(t('readyKnown'));
    return known;
  }
  const cards = await Promise.all(pairs.map((pair) => Promise.all(pair.map(toCard))));
  const rows = cards.map(([a, b]) => toRow({ a, b }));
  const hasDrawings = pairs.flat().some(({ svg }) => svg);
  const options = {
    heading,
    rounds: 'true',
    ...(lang !== 'en' && { lang }),
    ...(hasDrawings && { fit: 'contain' }),
  };
  // No toast: it would cover the game that now opens.
  const { id } = library.add(toProject({ rows, options }));
  void library.save();
  return id;
}

// A class plays an assignment, and this file notes what the report should then say.
import { boardOf, giveName, play } from './pupils.js';

const WORDS = ['Hund dog', 'Katze cat', 'Maus mouse', 'Eule owl', 'Kuh cow', 'Bär bear'];
const PAIRS = WORDS.map((pair) => pair.replace(' ', ' – '));

/** Its first word has a typing error. */
export const LIST = WORDS.join('\n').replaceAll(' ', '\t').replace('Hund', 'Hnud');

const PLAYERS =
  'Ada Ben Chloé Dan Eva Finn Gus Hana Ivo Jo Kai Lea Mia Noor Ole Pia Quinn Rui Sam Tia Uma Vic Wim Zoë';
const ABSENT = ['Xavier', 'Yara'];
export const NAMES = [...PLAYERS.split(' '), ...ABSENT];

/**
 * @param school `open(link)` gives a device of its own, `leave(page)` takes a pupil's result from it,
 * `correct()` mends the first card and gives the link from then on, and `whileOffline(page, work)`
 * cuts a device off for a while.
 */
export async function playAsClass(firstLink, { open, leave, correct, whileOffline }) {
  const done = new Map();
  async function turn(page, name, moves = {}) {
    await play(page, moves);
    const own = done.get(name) ?? { found: new Set(), errors: PAIRS.map(() => 0) };
    done.set(name, own);
    for (const [pair] of moves.misses ?? []) own.errors[pair]++;
    for (const pair of moves.finds ?? PAIRS.keys()) own.found.add(pair);
  }
  async function visit(link, name, moves, typed = name) {
    const page = await open(link);
    await giveName(page, typed);
    await turn(page, name, moves);
    await leave(page);
    return page;
  }
  const close = (page) => page.browserContext().close();
  const [ada, ben, chloe, dan, eva, ...others] = PLAYERS.split(' ');

  // Ben finds Ada's tablet as she left it, and presses Start.
  const tablet = await visit(firstLink, ada, { misses: [[1, 2]], finds: [3] });
  await (await boardOf(tablet)).$eval('>>> [part~=start]', (start) => start.click());
  await giveName(tablet, ben);
  await turn(tablet, ben, { misses: [[4, 5]] });
  await leave(tablet);
  await tablet.click('#notMe');
  await (await tablet.waitForSelector('.name::-p-text(Ada)')).click();
  await turn(tablet, ada);
  await leave(tablet);

  await close(await visit(firstLink, chloe, { misses: [[2, 3]] }));

  const bus = await open(firstLink);
  await giveName(bus, dan);
  await boardOf(bus);
  await whileOffline(bus, () => turn(bus, dan, { misses: [[5, 0]] }));
  await leave(bus);

  const halfway = await visit(firstLink, eva, { misses: [[0, 1]], finds: [0, 2] });
  let link = firstLink;
  for (const [at, name] of others.entries()) {
    if (at === 7) link = await correct();
    const misses = Array(at % 4).fill([at % 6, (at + 1) % 6]);
    const finds = at % 5 === 4 ? [(at + 2) % 6, (at + 3) % 6] : undefined;
    await close(await visit(link, name, { misses, finds }, at % 2 ? name : name.toUpperCase()));
  }

  await halfway.goto('about:blank');
  await halfway.goto(link);
  await turn(halfway, eva, { finds: [4] });
  await leave(halfway);
  await close(await visit(link, chloe, { misses: [[2, 4]], finds: [0] }, ' chloe'));

  const sign = ({ found, errors }, pair) => errors[pair] || (found.has(pair) ? '✓' : '·');
  const whose = (isFinished) =>
    [...done]
      .flatMap(([name, { found }]) => ((found.size === 6) === isFinished ? name : []))
      .sort();
  return {
    finished: whose(true),
    begun: whose(false),
    notStarted: ABSENT,
    grid: [...done]
      .map(([name, own]) => [name, ...PAIRS.map((pair, at) => `${pair}: ${sign(own, at)}`).sort()])
      .sort(),
  };
}

/** Mends the first card, and hands that out. Gives the link. */
export async function correctCard(maker) {
  await maker.page.bringToFront();
  await maker.click('#home');
  await maker.show('Cards');
  await maker.page.waitForSelector('.text');
  await maker.fill('.text', 'Hund');
  await maker.show('Assign');
  await maker.click('.assignments a');
  await maker.news(() => maker.click('#takeChanges'));
  return (await maker.values('#address'))[0];
}

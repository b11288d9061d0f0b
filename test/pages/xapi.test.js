import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import validation from '@learninglocker/xapi-validation';
import { clearBoard, findGame, htmlPage, launch, newPage, serve } from '../support/pages.js';

const validate = validation.default;
const ACTOR = { objectType: 'Agent', account: { homePage: 'https://example.org', name: '7' } };
const LISTEN = `<script>heard = []; for (const type of ['xapi', 'game-over']) addEventListener(type, ({ detail }) => heard.push(detail.statement ?? type))</script>`;
const DECK = '<table><tr><td>Hund<td>dog<tr><td>Katze<td>cat<tr><td>Maus<td>mouse</table>';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(() => (server.close(), browser.close()));

async function heardIn(attributes, play = (game) => clearBoard(game, [['Hund', 'Katze']])) {
  const body = `<memory-game face-up ${attributes}>${DECK}</memory-game>`;
  server.routes['/index.html'] = htmlPage(
    body,
    `${LISTEN}<script src="/dist/memory-game.js"></script>`,
  );
  const page = await newPage(browser);
  await page.goto(`${server.url}/?page=1#top`);
  await play(await findGame(page));
  const heard = JSON.parse(await page.evaluate(() => JSON.stringify(window.heard)));
  await page.close();
  for (const statement of heard.filter(({ verb }) => verb))
    assert.deepEqual(validate({ actor: ACTOR, ...statement }), []);
  return heard;
}

test('a game is told in valid statements, each after its own event', async () => {
  const heard = await heardIn('xapi heading="Tiere" lang="de"');
  const statements = heard.filter(({ verb }) => verb);
  assert.deepEqual(
    statements.map(({ verb, result }) => [verb.display['en-US'], result?.success]),
    [
      ['attempted', undefined],
      ['interacted', false],
      ...Array(3).fill(['interacted', true]),
      ['completed', true],
    ],
  );
  const { object, result } = heard.at(-1);
  assert.deepEqual([object.id, object.definition.name], [`${server.url}/?page=1`, { de: 'Tiere' }]);
  assert.deepEqual(result.score, { scaled: 0.75, raw: 75, min: 0, max: 100 });
  assert.ok(heard.includes('game-over'));
  assert.notDeepEqual(validate(statements[0]), [], 'the validator misses the actor');
  assert.ok(server.requests.every((path) => /^\/(index\.html|dist\/)/.test(path)));
});

test('its value is the activity, as a whole address', async () => {
  assert.equal((await heardIn('xapi="urn:school:week-3"')).at(-1).object.id, 'urn:school:week-3');
  assert.equal((await heardIn('xapi="week 3"')).at(-1).object.id, `${server.url}/week%203`);
});

test('a game that runs out of time is not complete', async () => {
  const heard = await heardIn('xapi timer="0.2"', (game) =>
    game.evaluate(
      (game) =>
        new Promise(
          (resolve) => (game.addEventListener('game-over', () => resolve()), game.flip(0)),
        ),
    ),
  );
  const { completion, success, score } = heard.at(-1).result;
  assert.deepEqual([completion, success, score.raw], [false, false, 0]);
});

test('without the attribute there is no statement', async () => {
  assert.deepEqual(await heardIn(''), ['game-over']);
});

// Edits, imports, Undo, reloads, two tabs and full storage, mixed at random against a model.
// The model's `games` are what has been shown as saved. None of that may ever be lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { mayFillUp, workbench } from '../support/maker.js';

const bench = workbench();

const changed = (state, rows) => ({ rows, past: [...state.past, state.rows], future: [] });
const cardsOf = ({ rows }) => rows.flat();

/** Each does one thing in a tab, and gives the game's new state, or nothing if it cannot be done. */
const EDITS = {
  async type(maker, state, word) {
    if (!state.rows.length) return undefined;
    await maker.click('.text', { count: 3 });
    await maker.page.keyboard.type(word);
    await maker.page.keyboard.press('Tab');
    return changed(state, state.rows.with(0, [word, state.rows[0][1]]));
  },
  async open(maker, state, word) {
    const rows = [[`${word}1`, `${word}2`]];
    await maker.add([
      bench.write(`${word}.json`, JSON.stringify([{ a: rows[0][0], b: rows[0][1] }])),
    ]);
    return changed(state, [...state.rows, ...rows]);
  },
  async remove(maker, state) {
    if (!state.rows.length) return undefined;
    await maker.click('.row .remove');
    return changed(state, state.rows.slice(1));
  },
  async undo(maker, { rows, past, future }) {
    if (!past.length) return undefined;
    await maker.click('.undo');
    return { rows: past.at(-1), past: past.slice(0, -1), future: [...future, rows] };
  },
  async redo(maker, { rows, past, future }) {
    if (!future.length) return undefined;
    await maker.click('.redo');
    return { rows: future.at(-1), past: [...past, rows], future: future.slice(0, -1) };
  },
};

const ACTIONS = [...Object.keys(EDITS), 'type', 'undo', 'reload', 'storage', 'storage'];
const script = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...ACTIONS)), {
  minLength: 40,
  maxLength: 40,
});

/** Every stored game's cards, as a new tab finds them. */
async function storedIn(server) {
  const maker = await bench.maker({ server });
  const addresses = await maker.page.$$eval('.game a', (all) => all.map(({ hash }) => hash));
  const games = [];
  for (const address of addresses) {
    await maker.load(address);
    games.push(await maker.values('.text'));
  }
  return games.sort();
}

let copies = 0;

for (const seed of [1, 2, 3]) {
  test(`nothing that was shown as saved is lost, with seed ${seed}`, async () => {
    const first = await bench.maker({ list: 'one\t1\ntwo\t2', prepare: mayFillUp });
    await first.fill('[name=heading]', 'Game');
    await first.saved();
    const second = await bench.maker({ server: first.server, prepare: mayFillUp });
    await second.click('.game a');
    const games = [
      {
        rows: [
          ['one', '1'],
          ['two', '2'],
        ],
        past: [],
        future: [],
      },
    ];
    // `unsaved` is what a tab could not store, and `base` the stored state that it grew from.
    const tabs = [first, second].map((maker) => ({ maker, game: 0, isFull: false }));
    const stateOf = (tab) => tab.unsaved ?? games[tab.game];

    for (const [step, [at, action]] of fc.sample(script, { seed, numRuns: 1 })[0].entries()) {
      const tab = tabs[at];
      const { maker } = tab;
      await maker.page.bringToFront();
      await maker.hasCards(cardsOf(stateOf(tab)));
      if (action === 'reload') {
        await maker.reload();
        Object.assign(tab, { unsaved: undefined, isFull: false });
      } else if (action === 'storage') {
        await maker.page.evaluate((isFull) => (window.isFull = isFull), (tab.isFull = !tab.isFull));
        if (!tab.isFull && tab.unsaved) await maker.click('.unsaved button:last-child');
      } else {
        const state = await EDITS[action](maker, stateOf(tab), `w${step}x`);
        if (state && !tab.unsaved) tab.base = games[tab.game];
        tab.unsaved = state ?? tab.unsaved;
      }

      if (tab.unsaved && !tab.isFull) {
        const isStale = tab.base !== games[tab.game];
        if (isStale) [tab.game, copies] = [games.length, copies + 1];
        // A copy's new title is a step of its own.
        games[tab.game] = isStale ? changed(tab.unsaved, tab.unsaved.rows) : tab.unsaved;
        tab.unsaved = undefined;
      }
      await maker.says('#saved', tab.unsaved ? 'Not saved' : 'Saved');
      await maker.hasCards(cardsOf(stateOf(tab)));
    }
    assert.deepEqual(await storedIn(first.server), games.map(cardsOf).sort());
    assert.deepEqual([first.page.problems, second.page.problems], [[], []]);
  });
}

test('those seeds had two tabs at odds', () => assert.ok(copies > 0));

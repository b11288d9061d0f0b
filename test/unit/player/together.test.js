// A table: its entries, the fold over them, its deals, and what a device keeps and sends.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { endingOf, pairsOf } from '../../../src/memory/authoring.ts';
import { nextDeal, sizeOf } from '../../../src/player/together/dealer.ts';
import { cleanName, openEntry, sealEntry } from '../../../src/player/together/entries.ts';
import { Guest } from '../../../src/player/together/guest.ts';
import { Line } from '../../../src/player/together/line.ts';
import { readStored } from '../../../src/player/together/stored.ts';
import { EMPTY_TABLE, gameAt, namesAt, withEntry } from '../../../src/player/together/table.ts';
import { Keys, newToken, RelayError } from '../../../src/relay/client/index.ts';
import { seeded } from '../../../src/shared/random.ts';

const SECRET = '7K3M9QX2VB4TND0R';
const keys = new Keys(SECRET);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20, numRuns: 12 });
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/player/${name}`, import.meta.url)));

const deckOf = (count, options = {}, faceOf = (at, side) => ({ text: `word ${at}${side}` })) => ({
  mark: 'a1b2c3',
  edition: '000001',
  options,
  pairs: Array.from({ length: count }, (_, at) => ({
    a: faceOf(at, 'a'),
    b: faceOf(at, 'b'),
    ...(options.triples && { c: faceOf(at, 'c') }),
  })),
});
const photo = (at, side) => ({ image: `media/${at}${side}.jpg` });

const entryOf = (move) => ({ id: newToken(), move });
const sit = (name) => ({ type: 'sit', name });
/** Tiles 0 and 1 are a pair, then 2 and 3, and then 4 and 5. */
const DEAL = { type: 'deal', number: 0, handout: deckOf(3), tiles: [0, 1, 2, 3, 4, 5] };
const after = (table, ...moves) => moves.map(entryOf).reduce(withEntry, table);
const tableOf = (...names) => after(EMPTY_TABLE, DEAL, ...names.map(sit));

function pickAt(table, tile) {
  const { picks, turn } = gameAt(table);
  return { type: 'pick', deal: table.matches.length - 1, at: picks.length, seat: turn, tile };
}
const play = (table, ...tiles) => tiles.reduce((now, tile) => after(now, pickAt(now, tile)), table);

const bytesOf = (value) => Buffer.from(JSON.stringify(value));

/** As a device does it: from sealed entries. */
const fold = (log, tableKeys = keys) =>
  log.flatMap((logged) => openEntry(tableKeys, logged) ?? []).reduce(withEntry, EMPTY_TABLE);
const logged = (entry) => ({ id: entry.id, body: sealEntry(keys, entry) });

describe('the stored examples', () => {
  it('a log of version 1 gives its seats, its finished game and its rematch', () => {
    const { secret, thread, entries } = fixture('table-1.json');
    const log = entries.map(({ id, body }) => ({ id, body: Buffer.from(body, 'base64') }));
    const table = fold(log, new Keys(secret));
    const finished = table.matches[0].steps.at(-1);
    expect(new Keys(secret).id).to.equal(thread);
    expect(namesAt(table)).to.deep.equal(['Anna', 'Ben']);
    expect([endingOf(finished), pairsOf(finished, 1)]).to.deep.equal(['cleared', 2]);
    expect(table.matches[1].handout.pairs[0].a).to.deep.equal({ text: 'Hund' });
    expect(gameAt(table).turn).to.equal(1);
  });

  it('a device’s record of version 1 opens whole, and a damaged one as far as it can', () => {
    const { version, ...record } = fixture('seat-1.json');
    expect(readStored({ version, ...record })).to.deep.equal(record);
    expect(readStored({ ...record, version: 2 })).to.equal(undefined);
    const damaged = { version, seat: 7, seen: [1], unsent: [null, { id: '../x', move: sit('A') }] };
    const empty = { seat: undefined, seen: undefined, unsent: [], names: [], saved: 0 };
    expect(readStored(damaged)).to.deep.equal(empty);
  });
});

describe('the fold', () => {
  const ways = fc.subarray(['triples', 'sides', 'face-up']);

  /** A legal history, in which people join at any time. Gives each entry with the table before it. */
  function historyOf(seed, way) {
    const random = seeded(seed);
    const deck = deckOf(3, Object.fromEntries(way.map((name) => [name, 'true'])));
    const history = [];
    for (let table = EMPTY_TABLE; history.length < 60;) {
      const game = gameAt(table);
      let move;
      if (!game || endingOf(game)) move = nextDeal(deck, table, random);
      else if (!table.seats[game.turn] || !random(12)) move = sit('Kim');
      else move = pickAt(table, random(game.finds.length));
      const entry = entryOf(move);
      const next = withEntry(table, entry);
      if (next !== table) history.push({ entry, table });
      table = next;
    }
    return history;
  }

  it('comes to the same table with junk, copies and illegal moves between all entries', () =>
    check(fc.string(), ways, fc.jsonValue(), fc.uint8Array(), (seed, way, json, bytes) => {
      const random = seeded(seed);
      const history = historyOf(seed, way);
      const clean = history.map(({ entry }) => logged(entry));
      const sealed = (plain, id = newToken()) => ({ id, body: keys.seal(`table/${id}`, plain) });
      function junkBefore(at) {
        const { table } = history[at];
        const game = gameAt(table);
        const junk = [{ id: newToken(), body: bytes }, sealed(bytes), sealed(bytesOf([json]))];
        if (!game) return junk;
        const copy = clean[random(at)];
        const pick = pickAt(table, random(game.finds.length));
        const moves = [
          { ...pick, seat: (pick.seat + 1 + random(3)) % 4 },
          { ...pick, at: pick.at + 1 },
          { ...pick, at: pick.at - 1 },
          { ...pick, deal: pick.deal + 1 },
          { ...pick, tile: game.finds.length },
          { ...pick, tile: game.finds.findIndex(Boolean) },
          { ...DEAL, number: table.matches.length - (endingOf(game) ? 1 : 0) },
          sit(' \u200b '),
        ];
        return [...junk, copy, { ...copy, id: newToken() }, ...moves.map(entryOf).map(logged)];
      }
      const dirty = clean.flatMap((each, at) => {
        const junk = junkBefore(at);
        return [junk[random(junk.length)], junk[random(junk.length)], each];
      });
      const expected = history.map(({ entry }) => entry).reduce(withEntry, EMPTY_TABLE);
      expect(fold(dirty)).to.deep.equal(expected);
    }));

  it('lets the first player move alone, and keeps the second seat’s turn for whoever comes', () => {
    const waiting = play(tableOf('Anna'), 0, 2);
    expect(play(waiting, 4)).to.equal(waiting);
    expect(after(waiting, { ...pickAt(waiting, 4), seat: 0 })).to.equal(waiting);
    expect(gameAt(play(after(waiting, sit('Ben')), 4)).picks).to.deep.equal([0, 2, 4]);
  });

  it('takes a latecomer into the round, and seats no fifth', () => {
    const late = after(play(tableOf('A', 'B'), 0, 2, 0), sit('C'));
    expect([gameAt(play(late, 2)).turn, gameAt(play(late, 2, 0, 2)).turn]).to.deep.equal([2, 0]);
    expect(namesAt(tableOf(...'ABCDE'))).to.deep.equal([...'ABCD']);
  });

  it('lets the next player begin each rematch', () => {
    let table = tableOf(...'ABC');
    for (const number of [1, 2, 3]) table = after(play(table, ...DEAL.tiles), { ...DEAL, number });
    expect(table.matches.map(({ steps }) => steps[0].turn)).to.deep.equal([0, 1, 2, 0]);
  });

  it('refuses a board that cannot be cleared, or that would fetch from elsewhere', () => {
    const [first, second] = DEAL.handout.pairs;
    const ending = (last) => ({ handout: { ...DEAL.handout, pairs: [first, second, last] } });
    const changes = [
      { tiles: [0, 1, 2, 3, 4, 4] },
      { tiles: [0, 1, 2, 3, 4, 6] },
      { tiles: [0, 1, 2, 3] },
      ending({ a: first.b, b: first.a }),
      ending({ a: first.a, b: second.a }),
      ending({ a: { image: 'https://example.com/a.png' } }),
    ];
    for (const change of changes)
      expect(fold([logged(entryOf({ ...DEAL, ...change }))])).to.equal(EMPTY_TABLE);
  });

  it('tells an entry of a newer version from junk', () => {
    const body = keys.seal('table/x', bytesOf({ version: 2 }));
    expect(openEntry(keys, { id: 'x', body })).to.equal('newer');
  });

  it('tells equal names apart, and keeps a name to one short line', () => {
    expect(namesAt(tableOf('Jo', 'Jo 2', 'jo', 'Jo'))).to.deep.equal([
      'Jo',
      'Jo 2',
      'jo 3',
      'Jo 4',
    ]);
    expect(cleanName(' \u202eAn\n na ')).to.equal('An na');
    expect(cleanName('🦊'.repeat(99))).to.equal('🦊'.repeat(24));
  });
});

describe('a deal', () => {
  const deal = (deck, table = EMPTY_TABLE) => nextDeal(deck, table, seeded('deal'));
  const countOf = (deck) => deal(deck).handout.pairs.length;

  it('suits a phone: 18 pairs of photos in a fixed grid, 8 of words, and 6 of sentences', () => {
    const sentence = (at, side) => ({ text: `${'word '.repeat(9)}${at}${side}` });
    const decks = [deckOf(40, {}, photo), deckOf(40), deckOf(40, {}, sentence)];
    expect(decks.map(countOf)).to.deep.equal([18, 8, 6]);
    expect(decks.map((deck) => sizeOf(deal(deck).handout))).to.deep.equal([
      '6x6',
      undefined,
      undefined,
    ]);
    const others = [{ triples: 'true' }, { size: '4x3' }, { size: '10' }];
    expect(others.map((options) => countOf(deckOf(40, options, photo)))).to.deep.equal([12, 6, 18]);
  });

  it('leaves out the options of one screen, and keeps the rest', () => {
    const kept = { sides: 'true', speak: 'true', accent: '#112233' };
    const options = { ...kept, timer: '9', opponent: 'easy', preview: '3', results: 'true' };
    expect(deal(deckOf(3, options)).handout.options).to.deep.equal(kept);
  });

  it('has new pairs first in a rematch', () => {
    const deck = deckOf(12);
    const first = deal(deck);
    const second = deal(deck, after(EMPTY_TABLE, first));
    const words = [first, second].flatMap(({ handout }) => handout.pairs.map(({ a }) => a.text));
    expect(new Set(words).size).to.equal(12);
  });

  it('shrinks to fit an entry, and is none if one pair is too much', () => {
    const noise = (length) => () => ({ text: Array.from({ length }, newToken).join('') });
    const move = deal(deckOf(9, {}, noise(500)));
    expect(move.handout.pairs.length).to.be.within(1, 5);
    expect(logged(entryOf(move)).body.length).to.be.below(65_536);
    expect(deal(deckOf(2, {}, noise(4000)))).to.equal(undefined);
  });
});

describe('a device', () => {
  const keeperOf = (stored) => ({
    stored: { unsent: [], ...stored },
    update(change) {
      this.stored = { ...this.stored, ...change };
    },
  });

  function arriving(table, seat, seen) {
    const guest = new Guest({ table }, keeperOf({ seat: table.seats[seat]?.id, seen }));
    guest.arrive();
    return [guest.deal, guest.game.picks.length];
  }

  it('goes on from what she has seen, or else from her own last pick', () => {
    const table = play(tableOf('A', 'B', 'C'), 0, 2, 0, 4, 1, 3, 2, 4, 0, 3);
    expect(arriving(table, 0, [0, 9])).to.deep.equal([0, 9]);
    expect(arriving(table, 0)).to.deep.equal([0, 8]);
    expect(arriving(table, 0, [0, 2])).to.deep.equal([0, 6]);
    expect(arriving(table, 0, [5, 99])).to.deep.equal([0, 8]);
    expect(arriving(table, undefined)).to.deep.equal([0, 10]);
  });

  it('shows the end of a game before its rematch', () => {
    const table = after(play(tableOf('A', 'B'), ...DEAL.tiles), { ...DEAL, number: 1 });
    expect(arriving(table, 1, [0, 2])).to.deep.equal([0, 2]);
    expect(arriving(play(table, 0), 1, [0, 2])).to.deep.equal([1, 1]);
  });

  /** Sends a pick to a log that has no stream. `before` runs before each append. */
  async function send(before) {
    const entries = [];
    const add = (entry) => entries.push({ ...entry, n: entries.length + 1 });
    [DEAL, sit('Anna')].map(entryOf).map(logged).forEach(add);
    const log = {
      read: async (from) => entries.slice(from),
      async follow(_, { onEntries, onContact }) {
        onEntries([...entries]);
        onContact(true);
      },
      async append(id, body, count) {
        before(entries, add, { id, body });
        const known = entries.find((entry) => entry.id === id);
        if (!known && count !== entries.length) throw new RelayError('behind');
        return known?.n ?? add({ id, body });
      },
    };
    const line = new Line({ log: () => log }, SECRET, keeperOf());
    line.listen();
    line.send(pickAt(line.table, 3));
    await new Promise((resolve) =>
      line.addEventListener('change', () => (line.refusal || !line.unsent.length) && resolve()),
    );
    return { line, entries, picks: gameAt(line.table).picks };
  }

  it('sends a pick once, though the answer is lost', async () => {
    const { entries, picks } = await send((entries, add, entry) => {
      if (entries.length > 2) return;
      add(entry);
      throw new RelayError('offline');
    });
    expect([entries.length, picks]).to.deep.equal([3, [3]]);
  });

  it('sends a pick again after a newcomer, but not after another tab’s pick', async () => {
    const first = (move) => (entries, add) => entries.length === 2 && add(logged(entryOf(move)));
    expect((await send(first(sit('Ben')))).picks).to.deep.equal([3]);
    const { entries, picks } = await send(first(pickAt(tableOf('Anna'), 5)));
    expect([entries.length, picks]).to.deep.equal([3, [5]]);
  });

  it('stops, and keeps the pick, if the relay has lost entries', async () => {
    const { line } = await send((entries) => entries.splice(1));
    expect([line.refusal, line.unsent.length]).to.deep.equal(['behind', 1]);
  });
});

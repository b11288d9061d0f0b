// A table: its entries, and what a device keeps.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { endingOf, pairsOf } from '../../../src/memory/authoring.ts';
import { openEntry } from '../../../src/player/together/entries.ts';
import { readStored } from '../../../src/player/together/stored.ts';
import { EMPTY_TABLE, gameAt, namesAt, withEntry } from '../../../src/player/together/table.ts';
import { Keys } from '../../../src/relay/client/index.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/player/${name}`, import.meta.url)));

const sit = (name) => ({ type: 'sit', name });
const fold = (log, keys) =>
  log.flatMap((logged) => openEntry(keys, logged) ?? []).reduce(withEntry, EMPTY_TABLE);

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

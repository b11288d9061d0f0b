// The fixtures were recorded from a release by test/released/record.mjs, and never change.
import { expect } from '@open-wc/testing';
import { GAMES, playGame, playSeries, resumeGame, SERIES } from '../../released/scenarios.js';
import { saveGame } from '../../released/scenarios.js';
import './support.js';

const RELEASES = ['aebcd5f'];

/** Later releases may add to an event or a state, so only the fields that it had are compared. */
function asReleased(now, then) {
  if (Array.isArray(now)) return now.map((item, at) => asReleased(item, then?.[at]));
  if (typeof now !== 'object' || typeof then !== 'object' || !now || !then) return now;
  return Object.fromEntries(Object.keys(then).map((key) => [key, asReleased(now[key], then[key])]));
}

for (const release of RELEASES) {
  const [series, events, saved] = await Promise.all(
    ['series', 'events', 'saved'].map(async (name) =>
      (await fetch(`/test/fixtures/released/${release}/${name}.json`)).json(),
    ),
  );

  describe(`as in release ${release}`, () => {
    beforeEach(() => localStorage.clear());

    for (const [name, boards] of Object.entries(series)) {
      it(`deals the series: ${name}`, async () => {
        expect(await playSeries(SERIES[name])).to.deep.equal(boards);
      });
    }

    for (const [name, log] of Object.entries(events)) {
      it(`fires the events: ${name}`, async () => {
        expect(asReleased(await playGame(GAMES[name]), log)).to.deep.equal(log);
      });
    }

    for (const [name, { record, ...states }] of Object.entries(saved)) {
      it(`opens the saved game: ${name}`, async () => {
        expect(asReleased(await resumeGame(GAMES[name], record), states)).to.deep.equal(states);
      });

      if (!(name in events)) continue;
      it(`stores the same record: ${name}`, async () => {
        expect(await saveGame(GAMES[name])).to.deep.equal(record);
      });
    }
  });
}

// The tests that must pass on both databases.
import { after } from 'node:test';
import { BUILT, startRelay } from '../../support/relay.js';
import { testApi } from './api.js';
import { testLifetime } from './lifetime.js';
import { testLimits } from './limits.js';

/**
 * @param empty Gives the options that start a relay on a new database.
 * @param stored The same, for the stored example.
 * @returns A function that starts a relay, which is ended with the suite at the latest.
 */
export function testRelay({ empty, stored }) {
  const started = [];
  async function start(options = {}) {
    const own = options.env?.DATABASE_URL ? {} : await empty();
    started.push(
      await startRelay({ command: BUILT, ...options, env: { ...own.env, ...options.env } }),
    );
    return started.at(-1);
  }
  after(() => Promise.all(started.map((relay) => relay.kill())));
  testApi(start);
  testLimits(start);
  testLifetime(start, stored);
  return start;
}

// A site on a school's network: plain http under a name, where `crypto.subtle` is missing.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makePhoto } from './photos.js';
import { startRelay } from './relay.js';

export const SCHOOL_FLAGS = ['--host-resolver-rules=MAP school.lan 127.0.0.1'];

export const atSchool = (url) => url.replace('127.0.0.1', 'school.lan');

/** A relay that stops with the test. `site` is its address for a browser. */
export async function schoolRelay(bench, options) {
  const relay = await startRelay(options);
  bench.keep({ close: () => relay.kill() });
  return Object.assign(relay, { site: atSchool(relay.url) });
}

/** A maker that was opened by the address that the relay prints. */
export async function hostsMaker(bench, relay, options) {
  const maker = await bench.maker({ server: relay, ...options });
  await maker.page.goto(`${relay.site}maker/#key/${encodeURIComponent(relay.key)}`);
  await maker.page.waitForFunction(() => !location.hash);
  return maker;
}

export async function addPhotos(maker, names, firstSeed = 0) {
  const paths = [];
  for (const [at, name] of names.entries()) {
    const photo = await makePhoto(maker.page, { seed: firstSeed + at, width: 160, height: 120 });
    paths.push(maker.bench.write(`${name}.jpg`, photo));
  }
  await maker.add(paths);
}

/** All that a relay has written: its data folder and its output. */
export const allStored = ({ dataDir, output }) =>
  Buffer.concat([
    Buffer.from(output()),
    ...readdirSync(dataDir, { recursive: true })
      .map((name) => join(dataDir, name))
      .filter((path) => statSync(path).isFile())
      .map((path) => readFileSync(path)),
  ]);

/** `decide` gets each request to the relay, and gives `abort`, a response, or a promise to wait for. */
export async function meddle(page, decide) {
  await page.setRequestInterception(true);
  page.on('request', async (request) => {
    const verdict = request.url().includes('/relay/') && (await decide(request));
    if (verdict === 'abort') await request.abort();
    else await (verdict ? request.respond(verdict) : request.continue());
  });
}

// Runs checks side by side, one to a core. `node test/run.mjs unit pages` runs those two.
import { exec } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import puppeteer from 'puppeteer-core';
import { installedEngine, launchOptions } from '../scripts/browsers.mjs';

const MINUTE = 60_000;

/** A job for each file of a folder. Larger ones come first, so that none runs alone at the end. */
const pagesIn = (name) =>
  readdirSync(`test/${name}`)
    .map((file) => `test/${name}/${file}`)
    .sort((a, b) => statSync(b).size - statSync(a).size)
    .map((file) => ({
      name,
      title: file,
      command: `node --test-reporter=spec ${file}`,
      needs: ['browser', 'build'],
      sharesBrowser: true,
      timeout: (name === 'long' ? 5 : 3) * MINUTE,
    }));

/** The maker's journeys in one engine, with a profile on the disk. */
const journeysIn = (name, ENGINE, node = 'node') => ({
  name,
  title: `test/engines/maker.test.js in ${ENGINE}`,
  command: `${node} --test-reporter=spec test/engines/maker.test.js`,
  env: { ENGINE },
  needs: ['browser', 'build'],
});

const suiteIn = (engine, suite, prefix = '') => ({
  name: engine,
  title: `${suite} in ${engine}`,
  command: `${prefix}npm run -s test:${suite}`,
  env: { ENGINES: engine },
  timeout: 15 * MINUTE,
});

/** Jobs start in this order. One that `needs` others waits for those of them that were asked for. */
const JOBS = [
  { name: 'browser', command: 'node scripts/ensure-browser.mjs' },
  { name: 'generate', command: 'node scripts/generate.mjs' },
  { name: 'build', command: 'node scripts/build.mjs', needs: ['generate'] },
  { name: 'elements', command: 'npm run -s test:elements', needs: ['browser', 'generate'] },
  { name: 'unit', command: 'npm run -s test:unit', needs: ['generate'] },
  ...pagesIn('pages'),

  { name: 'wordpress', command: 'npm run -s test:wordpress', needs: ['build'] },
  { name: 'maker', command: 'npm run -s test:maker', needs: ['browser', 'generate'] },
  ...['elements', 'maker'].flatMap((suite) => [
    suiteIn('firefox', suite),
    suiteIn('webkit', suite, 'xvfb-run -a '),
  ]),
  journeysIn('firefox', 'firefox'),
  journeysIn('webkit', 'webkit', 'xvfb-run -a node --experimental-websocket'),
  journeysIn('long', installedEngine()),
  ...pagesIn('long'),
  {
    name: 'webkit',
    title: 'test/together/webkit.test.js',
    command: 'xvfb-run -a node --test-reporter=spec test/together/webkit.test.js',
    needs: ['build'],
  },
  { name: 'package', command: 'npm run -s test:package', needs: ['build'] },
  { name: 'relay', command: 'npm run -s test:relay', needs: ['browser', 'build'] },
  { name: 'simulations', command: 'npm run -s test:simulations' },
  { name: 'lint', command: 'npm run -s lint' },
  { name: 'types', command: 'npm run -s types' },
  { name: 'size', command: 'npm run -s size', needs: ['build'] },
  { name: 'floor', command: 'npm run -s floor', needs: ['build'] },
  { name: 'manifest', command: 'npm run -s manifest -- --check' },
];

const asked = process.argv.slice(2);
const names = new Set(JOBS.map(({ name }) => name));
if (!asked.length || !asked.every((name) => names.has(name))) {
  console.error(`Name one or more of: ${[...names].join(' ')}`);
  process.exit(1);
}

const jobs = JOBS.filter(({ name }) => asked.includes(name)).map((job) => ({
  title: job.name,
  needs: [],
  env: {},
  timeout: 10 * MINUTE,
  state: 'waiting',
  ...job,
}));
const inState = (state) => jobs.filter((job) => job.state === state);
const isReady = ({ needs }) =>
  jobs.every(({ name, state }) => !needs.includes(name) || state === 'passed');
const secondsSince = (start) => `${Math.round((performance.now() - start) / 1000)} s`;

/** A Chromium for a worker's page tests to connect to. Firefox takes only one connection. */
async function startBrowser() {
  if (installedEngine() !== 'chromium') return undefined;
  const browser = await puppeteer.launch(launchOptions());
  const endpoint = browser.wsEndpoint();
  // While connected, this process would follow every page that the tests open.
  await browser.disconnect();
  return { endpoint, close: () => browser.close() };
}

/** Output is held until the job ends, so that no two are mixed. A failure's comes last of all. */
async function run(job, worker) {
  job.state = 'running';
  const start = performance.now();
  const browser = job.sharesBrowser && (await (worker.browser ??= startBrowser()));
  const env = { ...process.env, ...job.env, ...(browser && { SHARED_BROWSER: browser.endpoint }) };
  const [error, output] = await new Promise((resolve) => {
    const options = { env, timeout: job.timeout, maxBuffer: Infinity };
    exec(`${job.command} 2>&1`, options, (...result) => resolve(result));
  });
  job.state = error ? 'failed' : 'passed';
  job.summary = `${job.title}: ${error?.killed ? 'stopped' : job.state} after ${secondsSince(start)}`;
  job.output = output.trim();
  console.log(`\n== ${job.summary}\n${error ? 'Its output is at the end.' : job.output}`);
}

const started = performance.now();
const workers = Array.from({ length: Math.min(availableParallelism(), 4) }, () => ({}));
do {
  for (const worker of workers.filter(({ work }) => !work)) {
    const job = inState('waiting').find(isReady);
    if (job) worker.work = run(job, worker).then(() => delete worker.work);
  }
  await Promise.race(workers.flatMap(({ work }) => work ?? []));
} while (workers.some(({ work }) => work) || inState('waiting').some(isReady));
for (const { browser } of workers) await (await browser)?.close();

const failed = inState('failed');
for (const { summary, output } of failed) console.log(`\n== ${summary}\n${output}`);
console.log(
  `\n== ${inState('passed').length} of ${jobs.length} passed in ${secondsSince(started)}`,
);
for (const { title } of failed) console.log(`FAILED: ${title}`);
for (const { title } of inState('waiting')) console.log(`Not run: ${title}`);
process.exitCode = failed.length ? 1 : 0;

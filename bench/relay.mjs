// How much load one relay holds. docs/performance.md has the method. It reads Linux's /proc.
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { startPostgres } from '../test/support/postgres.js';
import { BUILT, startRelay } from '../test/support/relay.js';
import { number, table } from './figures.mjs';
import { openSchool, PUPILS } from './relay-school.mjs';

const EVERY_SECONDS = 5;
const MOST_MS = 250;
const MOST_MB = 300;
/** Multiples of the first load. */
const STEPS = [1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const NAMES = { bare: 'Bare Node', sqlite: 'SQLite', postgres: 'PostgreSQL' };

const option = (value) => ({ type: 'string', default: String(value) });
const { only, ...counts } = parseArgs({
  options: {
    only: option(Object.keys(NAMES)),
    classes: option(100),
    listeners: option(1),
    seconds: option(30),
    steps: option(STEPS.length),
  },
}).values;
const asked = Object.fromEntries(Object.entries(counts).map(([name, text]) => [name, +text]));
const isCount = ([name, value]) => Number.isInteger(value) && value >= (name === 'steps' ? 0 : 1);
if (!only.split(',').every((name) => NAMES[name]) || !Object.entries(asked).every(isCount)) {
  console.error(`--only takes some of ${Object.keys(NAMES)}, and the others take whole numbers.`);
  process.exit(1);
}
const firstRate = (asked.classes * PUPILS) / EVERY_SECONDS;

const proc = (pid, name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
const peakMegabytes = (pid) => (/VmHWM:\s*(\d+)/.exec(proc(pid, 'status'))[1] * 1024) / 1e6;

function cpuMs(pid) {
  // In hundredths of a second.
  const [user, system] = proc(pid, 'stat').split(') ')[1].split(' ').slice(11);
  return (Number(user) + Number(system)) * 10;
}

async function measure(name, env) {
  const command = name === 'bare' ? [process.execPath, 'bench/relay-bare.mjs'] : BUILT;
  const server = await startRelay({ command, env });
  const school = await openSchool(server, asked);

  async function step(rate, seconds) {
    const before = cpuMs(server.pid);
    const { total, ...result } = await school.run(rate, seconds);
    const [cpu, memory] = [(cpuMs(server.pid) - before) / total, peakMegabytes(server.pid)];
    const holds = !result.lost && result.p99 <= MOST_MS && memory < MOST_MB;
    console.error(`${NAMES[name]}, ${rate} a second: 99% in ${number(result.p99)} ms`);
    return { ...result, rate, cpu, memory, holds };
  }

  // To warm up, each pupil sends once.
  await school.run(firstRate, EVERY_SECONDS);
  const steps = [await step(firstRate, asked.seconds)];
  for (const times of STEPS.slice(0, asked.steps))
    if (steps.at(-1).holds) steps.push(await step(firstRate * times, asked.seconds / 4));
  school.close();
  await server.kill();
  return { name, first: steps[0], held: steps.findLast(({ holds }) => holds), last: steps.at(-1) };
}

const started = performance.now();
const results = [];
for (const name of only.split(',')) {
  const postgres = name === 'postgres' ? await startPostgres() : undefined;
  results.push(await measure(name, postgres && { DATABASE_URL: await postgres.newDatabase() }));
  await postgres?.crash();
}

const bare = results.find(({ name }) => name === 'bare');

/** A figure for each server, with its ratio to the bare one's. */
const row = (title, read, digits = 0) => [
  title,
  ...results.map((result) => {
    const [own, floor] = [read(result), bare && result !== bare && read(bare)];
    if (!Number.isFinite(own)) return 'None';
    return number(own, digits) + (floor ? ` (${number(own / floor, 2)}×)` : '');
  }),
];

function failure({ holds, rate, p99, memory, lost }) {
  if (holds) return 'Not reached';
  const delay = lost ? `${number(lost)} lost or refused` : `99% in ${number(p99)} ms`;
  return `${number(rate)}: ${delay}, ${number(memory)} MB`;
}

console.log(
  `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${number(totalmem() / 2 ** 30)} GiB.`,
  `Node ${process.versions.node}. ${asked.classes} classes of ${PUPILS}, which send`,
  `${number(firstRate)} entries a second. Listeners in each: ${asked.listeners}.`,
  `The run took ${number((performance.now() - started) / 1000)} s,`,
  `and ended at a load average of ${number(loadavg()[0], 1)}.\n`,
);
console.log(
  table(
    ['Figure', ...results.map(({ name }) => NAMES[name])],
    [
      ['The target', ...results.map(({ first }) => (first.holds ? 'Met' : '**Missed**'))],
      row('Median delay, ms', ({ first }) => first.median, 1),
      row('99% within, ms', ({ first }) => first.p99, 1),
      row('Lost or refused', ({ first }) => first.lost),
      row('Most memory, MB', ({ first }) => first.memory),
      row('CPU for an entry, ms', ({ first }) => first.cpu, 2),
      row('Holds, entries a second', ({ held }) => held?.rate),
      ['Stops holding at', ...results.map(({ last }) => failure(last))],
    ],
  ),
);

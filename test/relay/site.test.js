// How the server starts, and how it serves a folder.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { after, it } from 'node:test';
import { versionOf } from '../../scripts/sources.mjs';
import { BUILT, startRelay, tempFolder } from '../support/relay.js';
import { eventually, head, raw, Room } from './client.js';

const SCRIPT = 'console.log("a script");'.repeat(100);
const site = join(tempFolder(), 'site');

function write(path, text = SCRIPT) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), text);
}

const NAMED = [
  'dist/packs/de-4b9db519.js',
  'play/packs/room-4b9db519.js',
  'maker/maker-DzEi9f4j.js',
  'maker/modules/a--6g-iszQ.js',
];
const OTHERS = ['dist/memory-game.js', 'dist/packs/index.json', 'dist/under-over-seven.js'];
for (const path of [...NAMED, ...OTHERS, 'index.html', 'maker/index.html']) write(path);
for (const path of ['../secret.txt', '../site-two/secret.txt', '.hidden']) write(path, 'secret');
write('tone.wav', '0123456789');
symlinkSync('../secret.txt', join(site, 'link.txt'));

const relay = await startRelay({ command: BUILT, site });
after(() => relay.stop());

// These two take real seconds, so they begin now and are checked last.
const quiet = await (await Room.open(relay)).listen();
const halfHead = await raw(relay, 'GET / HTTP/1.1\r\n');

const get = (path, headers) => fetch(relay.url + path, { headers, redirect: 'manual' });
const header = async (path, name) => (await get(path)).headers.get(name);

it('compresses as the browser asks', async () => {
  for (const [accepted, encoding] of [
    ['gzip, deflate, br', 'br'],
    ['gzip, br;q=0', 'gzip'],
    ['identity', null],
  ]) {
    const response = await get('dist/memory-game.js', { 'accept-encoding': accepted });
    assert.equal(response.headers.get('content-encoding'), encoding);
    assert.equal(response.headers.get('vary'), 'Accept-Encoding');
    assert.equal(await response.text(), SCRIPT);
  }
});

it('lets a browser keep only what cannot change under its address', async () => {
  for (const path of [...NAMED, `dist/memory-game.js?v=${versionOf(SCRIPT)}`])
    assert.match(await header(path, 'cache-control'), /immutable/, path);
  for (const path of [...OTHERS, '', 'maker/', 'dist/memory-game.js?v=00000000'])
    assert.equal(await header(path, 'cache-control'), 'no-cache', path);
  assert.equal(await header('dist/packs/de-00000000.js', 'cache-control'), 'no-store');
});

it('says that a file is unchanged, until it changes', async () => {
  write('new.js');
  const headers = { 'if-none-match': await header('new.js', 'etag') };
  assert.equal((await get('new.js', headers)).status, 304);
  write('new.js', 'changed');
  assert.equal(await (await get('new.js', headers)).text(), 'changed');
});

it('gives a part of a sound', async () => {
  const response = await get('tone.wav', { range: 'bytes=2-4' });
  assert.deepEqual(
    [response.status, response.headers.get('content-range'), await response.text()],
    [206, 'bytes 2-4/10', '234'],
  );
  assert.equal(response.headers.get('content-type'), 'audio/wav');
});

it('redirects to a folder by a relative address', async () => {
  assert.equal(await header('maker?a=1', 'location'), './maker/?a=1');
  assert.equal(await header('relay', 'location'), 'relay/');
});

it('serves nothing outside the site, and nothing hidden', async () => {
  const outside = [
    '../',
    '%2e%2e/',
    '..%2f',
    '..%5c',
    '..\\',
    '%252e%252e/',
    'dist/../../',
    '/../',
    '%00',
    '%',
  ];
  const paths = [
    ...outside.map((way) => `${way}secret.txt`),
    '../site-two/secret.txt',
    'link.txt',
    '.hidden',
    'dist/',
  ];
  for (const path of paths)
    await (await raw(relay, head(`GET /${path}`))).answer(/^HTTP\/1.1 40[04]/);
});

it('gives the maker its own headers under every spelling', async () => {
  for (const path of ['/maker/', '/%6Daker/index.html', '/dist/../maker/'])
    await (await raw(relay, head(`GET ${path}`))).answer(/frame-ancestors 'none'/);
  for (const path of ['//maker/', '/maker%2Findex.html'])
    await (await raw(relay, head(`GET ${path}`))).answer(/^HTTP\/1.1 404/);
});

it('listens on 127.0.0.1 alone, and says so when its port is taken', async () => {
  const { port } = new URL(relay.url);
  assert.ok(relay.output().includes(`http://localhost:${port}/maker/#key/${relay.key}\n`));
  // Had it taken every address, this one would be in use too.
  const neighbour = createServer().listen(port, '127.0.0.2');
  await once(neighbour, 'listening');
  neighbour.close();
  await assert.rejects(startRelay({ command: BUILT, port }), /Port \d+ is in use/);
});

it('refuses a request whose head never ends, and keeps a quiet stream alive', async () => {
  await halfHead.answer(/^HTTP\/1.1 408 .*"slow"/s, 30_000);
  await eventually(() => assert.ok(quiet.comments > 1), 30_000);
});

// The project's own checks can fail, and its server keeps to this machine.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { root } from '../support/pages.js';
import { unusedPort } from '../support/webkit.mjs';

/** Runs a script on a folder of these files, or on one of them. */
function check(script, files, only = '') {
  const folder = mkdtempSync(join(tmpdir(), 'check-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const result = spawnSync(process.execPath, [script, join(folder, only)], { cwd: root });
  rmSync(folder, { recursive: true });
  return { status: result.status, errors: `${result.stderr}` };
}

describe('the check for import circles', () => {
  it('finds one through a type and an import()', () => {
    const { status, errors } = check('scripts/circles.mjs', {
      'a.ts': "import type { B } from './b.js';",
      'b.ts': "export * from './c.js';",
      'c.ts': "export const load = () => import('./a.js');",
    });
    assert.equal(status, 1);
    assert.match(errors, /a\.ts → .*b\.ts → .*c\.ts → .*a\.ts/);
  });
});

describe('the check of the oldest browsers', () => {
  const floor = (source) => check('scripts/floor.mjs', { 'a.js': source }, 'a.js');

  it('names what they lack', () => {
    const { status, errors } = floor(`
      class A { static { [].toSorted(); } }
      /(?<=a)b/.test(new CompressionStream());
      css('p{width:5cqw;hyphens:auto}@container (width>1px){p{color:red}}');`);
    assert.equal(status, 1);
    const names = ['static {}', 'toSorted', 'lookbehind', 'CompressionStream', '5cqw', 'hyphens'];
    for (const name of [...names, '@container']) assert.ok(errors.includes(name), name);
  });

  it('passes a fallback and a prefix', () => {
    const sheet = 'p{width:1em;width:5cqw;-webkit-hyphens:auto;hyphens:auto}';
    assert.deepEqual(floor(`[].at(0); css('${sheet}')`), { status: 0, errors: '' });
  });
});

it('the demo is served on loopback alone', async (test) => {
  const port = await unusedPort();
  const server = spawn(process.execPath, ['scripts/serve.mjs', '--port', port], { cwd: root });
  test.after(() => server.kill());
  const [printed] = await once(server.stdout, 'data');
  // It prints each address that it listens on.
  assert.equal(`${printed}`, `The demo and the maker: http://localhost:${port}/\n`);
  assert.match(await (await fetch(`http://127.0.0.1:${port}/maker/`)).text(), /Memory game maker/);
});

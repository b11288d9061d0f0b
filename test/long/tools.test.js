// The project's own checks can fail.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { root } from '../support/pages.js';

/** Runs a script on a folder of these files, or on one of them. */
function check(script, files, only = '') {
  const folder = mkdtempSync(join(tmpdir(), 'check-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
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

  it('finds folders that import each other, at any depth, and a folder and a file', () => {
    const { status, errors } = check('scripts/circles.mjs', {
      'top/one/a.ts': "import type { B } from '../two/deep/b.js';",
      'top/one/d.ts': '',
      'top/two/deep/b.ts': '',
      'top/two/c.ts': "import '../one/d.js'; import '../../main.js';",
      'main.ts': "import './top/one/d.js';",
    });
    assert.equal(status, 1);
    assert.match(errors, /one → \S*two → \S*one\n.*a\.ts imports .*b\.ts/);
    assert.match(errors, /main\.ts → \S*top → \S*main\.ts/);
  });

  it('passes layers', () => {
    const layers = {
      'main.ts': "import './one/a.js'; import './two/b.js';",
      'one/a.ts': "import '../two/b.js'; import '../base.js';",
      'two/b.ts': "import '../base.js';",
      'base.ts': '',
    };
    assert.deepEqual(check('scripts/circles.mjs', layers), { status: 0, errors: '' });
  });
});

describe('the check of the oldest browsers', () => {
  const floor = (source) => check('scripts/floor.mjs', { 'a.js': source }, 'a.js');

  it('names what they lack', () => {
    const { status, errors } = floor(`
      class A { static { [].toSorted(); } }
      /(?<=a)b/.test(new CompressionStream());
      css\`p{width:5cqw;hyphens:auto}\`;
      unsafeCSS('@container (width>1px){p{color:red}}');`);
    assert.equal(status, 1);
    const names = ['static {}', 'toSorted', 'lookbehind', 'CompressionStream', '5cqw', 'hyphens'];
    for (const name of [...names, '@container']) assert.ok(errors.includes(name), name);
  });

  it('passes a fallback and a prefix', () => {
    const sheet = 'p{width:1em;width:5cqw;-webkit-hyphens:auto;hyphens:auto}';
    assert.deepEqual(floor(`[].at(0); css('${sheet}')`), { status: 0, errors: '' });
  });
});

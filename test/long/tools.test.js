// The project's own checks can fail.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { isBuilt, SITE_ZIP, versionOfSources, writeStamp } from '../../scripts/stamp.mjs';
import { root } from '../support/pages.js';

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const folderOf = (files) => write(mkdtempSync(join(tmpdir(), 'check-')), files);

/** Runs a script on a folder of these files, or on one of them. */
function check(script, files, only = '') {
  const folder = folderOf(files);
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

describe("the check of a release's tag", () => {
  function statusOf(tag, heading) {
    const cwd = folderOf({
      'package.json': '{ "version": "1.2.3" }',
      'CHANGELOG.md': `# Changelog\n\n## ${heading}\n\n## 1.2.2`,
    });
    const script = join(root, 'scripts/check-tag.mjs');
    const { status } = spawnSync(process.execPath, [script, tag], { cwd });
    rmSync(cwd, { recursive: true });
    return status;
  }

  it('passes one version', () => assert.equal(statusOf('v1.2.3', '1.2.3'), 0));
  it('refuses another tag', () => assert.equal(statusOf('v1.2.4', '1.2.3'), 1));
  it('refuses a changelog that lags', () => assert.equal(statusOf('v1.2.3', 'Unreleased'), 1));
});

describe("a build's stamp", () => {
  const FILES = ['src/a/b.ts', 'package.json', 'lib/a.js', 'dist/a.js', 'site/a.js', 'server/a.js'];
  let folder;
  beforeEach(() => {
    folder = folderOf(Object.fromEntries([...FILES, SITE_ZIP].map((file) => [file, 'old'])));
    process.chdir(folder);
    writeStamp(versionOfSources());
  });
  afterEach(() => {
    process.chdir(root);
    rmSync(folder, { recursive: true });
  });

  it("holds while the relay's data, a test or a tarball changes", () => {
    write(folder, { 'relay-data/relay.sqlite': '', 'test/a.js': '', 'a.tgz': '' });
    assert.equal(isBuilt(), true);
  });

  for (const [change, act] of Object.entries({
    'an edit': () => write(folder, { 'src/a/b.ts': 'new' }),
    'a new page': () => write(folder, { 'docs/new.md': '' }),
    'a new version': () => write(folder, { 'package.json': 'new' }),
    'an edit to a built file': () => write(folder, { 'site/a.js': 'new' }),
    'the loss of a built folder': () => rmSync('dist', { recursive: true }),
    'a build that broke off': () => rmSync('server/stamp.txt'),
  })) {
    it(`is void after ${change}`, () => {
      act();
      assert.equal(isBuilt(), false);
    });
  }
});

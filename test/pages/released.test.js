// Every name that a release offered is still there.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { surfaceOf } from '../released/surface.mjs';
import { root } from '../support/pages.js';

const folder = join(root, 'test/fixtures/released');
const today = await surfaceOf(root);

for (const release of readdirSync(folder)) {
  describe(`release ${release}`, () => {
    const surface = JSON.parse(readFileSync(join(folder, release, 'surface.json'), 'utf8'));
    for (const [kind, names] of Object.entries(surface)) {
      it(`keeps its ${names.length} ${kind}`, () => {
        assert.deepEqual(
          names.filter((name) => !today[kind].includes(name)),
          [],
        );
      });
    }
  });
}

// For the tests of the built manual.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after } from 'node:test';
import { root } from './pages.js';
import { BUILT, startRelay } from './relay.js';
import { openTab } from './tab.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The names of the pages in a folder of site/. */
export const pagesIn = (folder) =>
  readdirSync(join(root, 'site', folder)).filter((name) => name.endsWith('.html'));

/**
 * A tab whose `open(path)` shows a page of the manual from the relay, so under its security
 * headers. A request to anywhere else is one of the tab's `problems`.
 */
export async function openManual() {
  const [page, relay] = await Promise.all([openTab(), startRelay({ command: BUILT })]);
  after(() => relay.stop());
  page.on('request', (request) => {
    const isOwn = /^(data:|blob:|about:|http:\/\/127\.0\.0\.1:)/.test(request.url());
    if (!isOwn) page.problems.push(`Asked for ${request.url()}`);
  });
  page.open = async (path, { width = 1280, height = 720, scheme = 'light' } = {}) => {
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: scheme },
      // With no GPU, painting the animations would be most of the work.
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    await page.visit(`${relay.url}docs/${path}`, { viewport: { width, height } });
  };
  return page;
}

/** Fails for a violation of axe, or a page that scrolls sideways. Frames have their own tests. */
export async function expectAccessible(page) {
  await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
  });
  assert.deepEqual(violations, []);
  assert.ok(await page.$eval('html', (html) => html.scrollWidth <= html.clientWidth), 'too wide');
}

/** Presses a Copy button, and gives what a paste then brings. */
export async function copyFrom(page, listing) {
  await page.click(`${listing} copy-button button`);
  await page.waitForFunction(
    (listing) => document.querySelector(`${listing} [role=status]`).textContent === 'Copied',
    {},
    listing,
  );
  const field = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement('textarea')),
  );
  await field.focus();
  await page.keyboard.press('v', { commands: ['Paste'] });
  return field.evaluate((field) => (field.remove(), field.value));
}

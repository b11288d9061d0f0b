// Two WebKit browsers finish one game. It needs a build and a display:
// xvfb-run -a node --test-reporter=spec test/together/webkit.test.js
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE, root } from '../support/pages.js';
import { startRelay, tempFolder } from '../support/relay.js';
import { shareGame } from '../support/rooms.js';
import { openWebKit } from '../support/webkit.mjs';

/** Loopback counts as secure, and the driver cannot give it another name. So a script takes it away. */
function siteWithoutSubtle() {
  const site = tempFolder();
  for (const folder of ['dist', 'play'])
    cpSync(join(root, 'site', folder), join(site, folder), { recursive: true });
  const page = join(site, 'play/index.html');
  writeFileSync(join(site, 'play/plain.js'), 'delete Crypto.prototype.subtle;');
  const script = '<script src="plain.js"></script>';
  writeFileSync(page, readFileSync(page, 'utf8').replace('<title>', `${script}<title>`));
  return site;
}

async function openBrowser(context) {
  const { send, close } = await openWebKit();
  context.after(close);
  /** Runs an expression in the page, where `game` is the element and `root` its shadow root. */
  const run = (code) =>
    send('POST', '/execute/sync', {
      script: `const game = document.querySelector('memory-game'), root = game?.shadowRoot; return ${code}`,
      args: [],
    });
  async function until(code) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
      const value = await run(code);
      if (value) return value;
    }
    assert.fail(`It never came true: ${code}`);
  }
  const pathOf = async (code) => `/element/${Object.values(await until(code))[0]}`;
  const click = async (code) => send('POST', `${await pathOf(code)}/click`, {});
  return {
    run,
    until,
    click,
    reload: () => send('POST', '/refresh', {}),
    async sitDown(url, text) {
      await send('POST', '/url', { url });
      await send('POST', `${await pathOf(`document.querySelector('.door input')`)}/value`, {
        text,
      });
      await click(`document.querySelector('.door .main')`);
      await until(`!!root?.querySelector('memory-tile')`);
    },
    /** Tiles 0 and 1 are the first pair's, 2 and 3 the second's, and so on. */
    async play(...tiles) {
      await until(`root?.querySelector('.status')?.textContent.includes('Your turn')`);
      for (const tile of tiles) {
        const place = await run(`game.save().game.tiles.indexOf(${tile})`);
        await click(`root.querySelector('button[value="${place}"]')`);
        await until(`game.save().game.picks.at(-1) === ${place}`);
      }
    },
  };
}

for (const hasSubtle of [true, false]) {
  test(`two browsers finish a game ${hasSubtle ? 'with' : 'without'} crypto.subtle`, async (context) => {
    const relay = await startRelay(hasSubtle ? {} : { site: siteWithoutSubtle() });
    context.after(relay.kill);
    const pairs = ['Hund', 'Katze', 'Maus'].map((text) => ({ a: { text } }));
    const secret = await shareGame(relay, { pairs, options: { 'flip-back': '200' } });
    const [anna, ben] = [await openBrowser(context), await openBrowser(context)];

    await anna.sitDown(`${relay.url}play/#2.${secret}/with.new`, 'Anna');
    const invitation = await anna.until(`document.querySelector('dialog .address')?.value`);
    await anna.click(`document.querySelector('dialog button:last-child')`);
    await ben.sitDown(invitation, 'Ben');
    await anna.play(0, 1, 2, 4);
    await ben.reload();
    await ben.play(2, 3, 4, 5);

    for (const browser of [anna, ben]) {
      assert.equal(await browser.run('!!crypto.subtle'), hasSubtle);
      assert.equal(
        await browser.until(`root.querySelector('.headline')?.textContent`),
        'Winner: Ben!',
      );
      assert.deepEqual(await browser.run('game.state.players'), [
        { name: 'Anna', pairs: 1 },
        { name: 'Ben', pairs: 2 },
      ]);
    }
  });
}

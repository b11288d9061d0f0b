// The ways to learn, where they need a whole page or a real voice.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { findGame, htmlPage, launch, newPage, serve } from '../support/pages.js';
import { launchSpeaking, withVoices } from '../support/speech.js';

const SCRIPT = '<script src="/dist/memory-game.js"></script>';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(() => (server.close(), browser.close()));

async function show(route, inBrowser = browser) {
  const page = await newPage(inBrowser);
  server.routes['/index.html'] = route;
  server.requests.length = 0;
  await page.goto(server.url);
  return [page, await findGame(page)];
}

async function clickText(game, text) {
  const index = await game.evaluate(
    ({ state }, text) => state.tiles.findIndex(({ face }) => face.text === text),
    text,
  );
  await (await game.$$('>>> [part~=tile]'))[index].click();
}

it('a real voice reads each language, and a miss waits for it', withVoices, async (test) => {
  const rows = '<tr><td lang="de">Hund<td>dog<tr><td lang="tlh">targh<td>a kind of boar';
  const markup = `<memory-game speak face-up flip-back="0"><table>${rows}</table></memory-game>`;
  const [page, game] = await show(htmlPage(markup, SCRIPT), await launchSpeaking(test));
  await page.waitForFunction(() => speechSynthesis.getVoices().length, { timeout: 60_000 });
  await game.evaluate((game) => {
    const speak = speechSynthesis.speak.bind(speechSynthesis);
    game.heard = [];
    speechSynthesis.speak = (utterance) => {
      // Listeners run in order, and the game's own came first. Its timer has not run yet.
      utterance.addEventListener('end', () => {
        const up = game.state.tiles.filter(({ status }) => status === 'up').length;
        game.heard.push([
          utterance.text,
          utterance.voice.lang.split('-')[0],
          utterance.voice.localService,
          up,
        ]);
      });
      speak(utterance);
    };
  });

  for (const [count, text] of ['Hund', 'a kind of boar'].entries()) {
    await clickText(game, text);
    await page.waitForFunction((game, count) => game.heard.length > count, {}, game, count);
  }
  await page.waitForFunction(
    ({ state }) => state.tiles.every(({ status }) => status === 'down'),
    {},
    game,
  );
  assert.deepEqual(await game.evaluate((game) => game.heard), [
    ['Hund', 'de', true, 1],
    ['a kind of boar', 'en', true, 2],
  ]);
  assert.deepEqual(page.problems, []);
});

it('a plain game fetches none of their packs, and each option only its own', async () => {
  for (const [options, packs] of [
    ['', []],
    ['face-up sides triples calm scan', ['learning']],
    ['math speak', ['classroom', 'math']],
  ]) {
    const [page] = await show(
      htmlPage(`<memory-game ${options}><ul><li>a<li>b</ul></memory-game>`, SCRIPT),
    );
    await page.waitForNetworkIdle();
    assert.deepEqual(
      server.requests.flatMap((path) => /packs\/(\w+)/.exec(path)?.[1] ?? []).sort(),
      packs,
    );
    await page.close();
  }
});

const FORMULAS = String.raw`<memory-game math face-up sides><table>
  <tr><td>$\sqrt{\frac{a}{b}}$<td>$\ce{2H2 + O2 -> 2H2O}$
  <tr><td>$\begin{pmatrix}1&amp;2\\3&amp;4\end{pmatrix}$<td>$\overline{AB}\,\text{cm}$
</table></memory-game>`;

const strictly = (_, response) => {
  const policy =
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types memory-game";
  response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy });
  response.end(htmlPage(FORMULAS, SCRIPT));
};

for (const [where, route] of [
  ['under a strict CSP', strictly],
  ['in a page with no doctype', SCRIPT + FORMULAS],
  ['by the script that holds everything', htmlPage(FORMULAS, SCRIPT.replace('.js', '.all.js'))],
]) {
  it(`formulas are set ${where}`, async () => {
    const [page, game] = await show(route);
    assert.equal((await game.$$('>>> [part=face] .formula:has(math)')).length, 4);
    assert.deepEqual(
      page.problems.filter((line) => !/quirks/i.test(line)),
      [],
    );
    await page.close();
  });
}

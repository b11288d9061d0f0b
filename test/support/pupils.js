// Plays an assignment as pupils do, and reads the teacher's report.
import { findGame } from './pages.js';

/** Says who she is. */
export async function giveName(page, name) {
  await (await page.waitForSelector('[name=pupil]')).type(name);
  await page.keyboard.press('Enter');
}

/** Waits until the board is back where she left it. */
export async function boardOf(page) {
  await page.waitForSelector('memory-game:not(.resuming)');
  return findGame(page);
}

/**
 * Plays face up. Pairs go by their places in the deck.
 * @param misses Each is the first side of one pair, and the second side of another.
 * @param finds The pairs to find. By default all, round after round to the finish.
 */
export async function play(page, { misses = [], finds } = {}) {
  await (
    await boardOf(page)
  ).evaluate(
    async (game, misses, finds) => {
      const tiles = () => game.save().game.tiles;
      const pick = (...some) => some.forEach((tile) => game.flip(tiles().indexOf(tile)));
      const isOpen = (pair) => game.state.tiles[tiles().indexOf(pair * 2)]?.status === 'down';
      const find = (pairs) => pairs.forEach((pair) => isOpen(pair) && pick(pair * 2, pair * 2 + 1));
      for (const [one, other] of misses) {
        if (![one, other].every((pair) => tiles().includes(pair * 2)))
          throw new Error(`Pairs ${one} and ${other} are not on the board.`);
        pick(one * 2, other * 2 + 1);
      }
      const missed = misses.at(-1) ?? [];
      const order = (pairs) => [...pairs].sort((a, b) => missed.includes(a) - missed.includes(b));
      if (finds) return find(order(finds));
      for (;;) {
        find(order(game.currentPairs.keys()));
        await game.updateComplete;
        if (!game.shadowRoot.querySelector('[part~=next]')) return;
        game.next();
      }
    },
    misses,
    finds,
  );
}

/** Gives her code, and a photo of her screen. */
export async function handIn(page) {
  await page.click('#handIn');
  await page.waitForSelector('dialog .qr');
  const photo = await page.screenshot({ type: 'jpeg', quality: 60 });
  const code = await page.$eval('dialog .code', ({ value }) => value);
  await page.keyboard.press('Escape');
  return { code, photo };
}

/** Assigns the open game, face up, to a new class. Gives the link. */
export async function assign(maker, names = [], button = '#assign') {
  await maker.show('Assign');
  if (await maker.page.$('[name=class-list]')) {
    await maker.fill('[name=class-name]', '3b');
    await maker.fill('[name=class-list]', names.join('\n'));
  }
  await maker.click('#wayFaceUp');
  await maker.click(`${button}[aria-disabled=false]`);
  await maker.page.waitForSelector('#address');
  return (await maker.values('#address'))[0];
}

/** Runs in the page: who stands where, and each pupil's cells by the names of the pairs. */
export function readReport() {
  const texts = (selector, within = document) =>
    [...within.querySelectorAll(selector)].map((each) => each.textContent.trim());
  const pairs = texts('#grid thead th');
  const cells = (row) => texts('td', row).map((sign, at) => `${pairs[at]}: ${sign}`);
  const rows = [...document.querySelectorAll('#grid tbody tr')];
  return {
    finished: texts('#finished bdi'),
    begun: texts('#begun bdi'),
    notStarted: texts('#notStarted bdi'),
    grid: rows.map((row) => [texts('th', row)[0], ...cells(row).sort()]).sort(),
  };
}

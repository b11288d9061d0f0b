// What a flip costs, and what a game does when it is left alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { byPress, scriptTime, trace, workCount, workTime } from './trace.mjs';
import { visit } from './visit.mjs';

const MATCHES = 5;
const PACE = 100;
/** Long enough for a tile's turn to end. */
const SETTLE = 750;
const IDLE = 2000;

/**
 * The clicks to play on the first board: a miss and a match by turns, and a last miss. The deal is
 * seeded and is learnt in a visit of its own, so that the measured page starts with cold code.
 */
export async function planClicks(bench, page, device) {
  const tiles = await visit(bench, page, device, (tab) =>
    tab.evaluate(async () => {
      const { boards, tilesOf, task } = window.probe;
      const seen = [];
      for (const [index, tile] of tilesOf(boards()[0]).entries()) {
        const { x, y, width, height } = tile.getBoundingClientRect();
        seen.push({ index, tile, x: x + width / 2, y: y + height / 2 });
      }
      for (const each of seen) {
        each.tile.click();
        await task();
        each.face = boards()[0].state?.tiles[each.index].face.text ?? each.tile.textContent;
      }
      return seen.map(({ index, x, y, face }) => ({ index, x, y, face }));
    }),
  );
  const inView = tiles.filter(({ y }) => y < device.viewport.height);
  const pairs = [...new Set(inView.map(({ face }) => face))]
    .map((face) => inView.filter((tile) => tile.face === face))
    .filter((pair) => pair.length === 2);
  const miss = pairs.slice(MATCHES, MATCHES + 2).map(([tile]) => tile);
  return [...pairs.slice(0, MATCHES).flatMap((pair) => [...miss, ...pair]), ...miss];
}

const statuses = (tab) =>
  tab.evaluate(() => {
    const { boards, tilesOf } = window.probe;
    return tilesOf(boards()[0]).map((tile) => tile.part[1]);
  });

export const measureFlips = (bench, page, device, clicks) =>
  visit(bench, page, device, async (tab) => {
    const events = await trace(tab, async () => {
      for (const { x, y } of clicks) await Promise.all([tab.mouse.click(x, y), sleep(PACE)]);
    });
    const flips = byPress(events);
    const turned = (await statuses(tab)).some((status) => status !== 'down');
    if (flips.length !== clicks.length || !turned) throw new Error('The clicks were not played.');
    return {
      script: scriptTime(flips.flat()) / flips.length,
      work: workTime(flips.flat()) / flips.length,
      shift: await tab.evaluate(() => window.probe.shift),
    };
  });

/** Runs in the page. Each call of `probe.touches` accounts for the DOM writes since the last. */
function watchTiles() {
  const { boards, tilesOf, frame, task } = window.probe;
  const tiles = () => boards().flatMap(tilesOf);
  // A tile has a reason to change if it turns, is found, or gains or loses the tab stop.
  const reasons = () => tiles().map((tile) => `${tile.part} ${tile.tabIndex}`);
  const records = [];
  const observer = new MutationObserver((more) => records.push(...more));
  const all = { subtree: true, childList: true, attributes: true, characterData: true };
  for (const board of boards()) observer.observe(board.shadowRoot, all);
  let before = reasons();

  window.probe.touches = async () => {
    await frame().then(frame).then(task);
    const writes = records.splice(0);
    const after = reasons();
    const touched = tiles().flatMap((tile, index) => {
      const cell = tile.closest('memory-tile') ?? tile;
      const hit = ({ target, addedNodes }) =>
        cell.contains(target) || [...addedNodes].some((node) => node.contains(cell));
      return writes.some(hit) ? index : [];
    });
    const needless = touched.filter((index) => before[index] === after[index]);
    before = after;
    return { touched: touched.length, needless: needless.length };
  };
}

async function idleWork(tab) {
  const events = await trace(tab, () => sleep(IDLE));
  // An animation can run on the compositor, with no trace on the main thread.
  const animations = await tab.evaluate(
    () =>
      [document, ...window.probe.boards().map((board) => board.shadowRoot)]
        .flatMap((root) => root.getAnimations())
        .filter(({ playState }) => playState === 'running').length,
  );
  return workCount(events) + animations;
}

/** Counts, which need no rounds: tiles touched by a flip, and work while idle. */
export const countWork = (bench, page, device, clicks) =>
  visit(bench, page, device, async (tab) => {
    await sleep(SETTLE);
    const idleBefore = await idleWork(tab);
    await tab.evaluate(watchTiles);
    const flips = [];
    for (const { x, y } of clicks) {
      await tab.mouse.click(x, y);
      flips.push(await tab.evaluate(() => window.probe.touches()));
    }
    while ((await statuses(tab)).includes('up')) await sleep(PACE);
    await sleep(SETTLE);
    const touched = flips.map((flip) => flip.touched);
    if (touched.includes(0)) throw new Error('A click changed no tile.');
    return {
      idleBefore,
      idleMidGame: await idleWork(tab),
      needless: flips.reduce((sum, flip) => sum + flip.needless, 0),
    };
  });

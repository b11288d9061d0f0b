// What it costs to reach a playable board.
import { visit } from './visit.mjs';

export function measureLoad(bench, page, device) {
  const { requests, sizes } = bench.site;
  const read = async (tab) => ({
    ...(await tab.evaluate(async () => {
      const playable = await window.probe.playable;
      return { playable, shift: window.probe.shift };
    })),
    requests: requests.length,
    bytes: requests.reduce((sum, path) => sum + sizes[path], 0),
  });
  return visit(bench, page, device, read, { tryTile: true });
}

export function measureDeck(bench, page, device) {
  async function read(tab) {
    const { time, pairs } = await tab.evaluate(async () => ({
      time: (await window.probe.playable) - performance.getEntriesByName('deck')[0].startTime,
      pairs: window.probe.boards()[0].currentPairs.length,
    }));
    if (pairs !== page.pairs) throw new Error(`It read ${pairs} of ${page.pairs} pairs.`);
    return { time };
  }
  return visit(bench, page, device, read, { tryTile: true });
}

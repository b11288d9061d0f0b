// One person with one tab, in Chromium, Firefox or WebKit, whose browser has a profile on the disk.
import assert from 'node:assert/strict';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/browsers.mjs';
import { poll } from './poll.js';
import { tempFolder } from './relay.js';
import { openWebKitProfile } from './webkit-profile.mjs';

async function openProfile(engine, userDataDir) {
  if (engine === 'webkit') return openWebKitProfile(userDataDir);
  const defaultViewport = { width: 1280, height: 720 };
  const browser = await puppeteer.launch({
    ...launchOptions(engine),
    userDataDir,
    defaultViewport,
  });
  const page = await browser.newPage();
  page.on('dialog', (dialog) => dialog.accept());
  return {
    evaluate: (code) => page.evaluate(code),
    goto: (url) => page.goto(url),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

/* global all */
/** In the page. `game ` before a selector looks inside the game. */
function allOf(selector) {
  const inner = /^game (.*)/.exec(selector)?.[1];
  const root = inner ? [...document.querySelectorAll('memory-game')].at(-1)?.shadowRoot : document;
  return [...(root?.querySelectorAll(inner ?? selector) ?? [])];
}

/** In the page. The middle of a control, once nothing lies over that. */
function middleOf(selector) {
  const [control] = all(selector);
  control.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return control.contains(control.getRootNode().elementFromPoint(...middle)) && middle;
}

export class Visitor {
  #profile = tempFolder();
  #browser;

  constructor(engine) {
    this.engine = engine;
  }

  async open(url) {
    this.#browser ??= await openProfile(this.engine, this.#profile);
    // So that an address that differs only in its fragment is loaded too.
    await this.#browser.goto('about:blank');
    await this.#browser.goto(url);
  }

  /** The next `open` starts the browser again. */
  async quit() {
    await this.#browser?.close();
    this.#browser = undefined;
  }

  /** Runs a function in the page, where `all(selector)` gives elements. */
  async run(work, ...values) {
    const code = `(async (all) => JSON.stringify([await (${work})(...${JSON.stringify(values)})]))(${allOf})`;
    return JSON.parse(await this.#browser.evaluate(code))[0];
  }

  until(work, ...values) {
    return poll(() => this.run(work, ...values), `${work} with ${values}`);
  }

  /** Waits until what fits a selector has these values of a property. */
  async sees(selector, property, expected) {
    const read = (selector, property) => all(selector).map((each) => each[property]);
    await poll(async () => {
      assert.deepEqual(await this.run(read, selector, property), expected);
      return true;
    }, selector);
  }

  async click(selector) {
    await this.#browser.click(...(await this.until(middleOf, selector)));
  }

  /** Replaces what a field holds. */
  async type(selector, text) {
    await this.click(selector);
    await this.run(() => document.activeElement.select());
    await this.#browser.type(text);
  }

  paste(text) {
    return this.run((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      // Firefox empties the data that a script gives to a paste event.
      const event = new Event('paste', { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData }));
    }, text);
  }

  /** @param files By name, their bytes. */
  async choose(selector, files) {
    const encoded = Object.entries(files).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString('base64'),
    ]);
    await this.until((selector) => all(selector).length, selector);
    await this.run(
      (selector, encoded) => {
        const chosen = new DataTransfer();
        for (const [name, data] of encoded)
          chosen.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
        Object.assign(all(selector)[0], { files: chosen.files }).dispatchEvent(new Event('change'));
      },
      selector,
      encoded,
    );
  }

  /** Presses a button, and gives the bytes of the file that the browser is handed. */
  async download(selector) {
    await this.run(() => {
      window.handed = undefined;
      HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => (window.handed = reader.result.split('base64,')[1]);
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };
    });
    await this.click(selector);
    return Buffer.from(await this.until(() => window.handed), 'base64');
  }

  /** Finds each pair of the board with two clicks. Tiles 0 and 1 are the first pair's, and so on. */
  async clearBoard() {
    await this.until(() => all('game memory-tile').length && !all('.resuming').length);
    const tiles = await this.run(() => all('memory-game').at(-1).save().game.tiles);
    for (const tile of tiles.toSorted((one, other) => one - other)) {
      const place = tiles.indexOf(tile);
      await this.click(`game button[value="${place}"]`);
      await this.until((at) => all('memory-game').at(-1).state.tiles[at].status !== 'down', place);
    }
    await this.until(() => all('memory-game').at(-1).state.phase === 'over');
  }
}

// Works the maker in site/ as an author would.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, afterEach } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { htmlPage, launch, newPage, root, serve } from './pages.js';

const PHONE = { width: 360, height: 640 };

/** A page that is not in front gets no animation frames to be asked in. */
const OFTEN = { polling: 10 };

/** Waits until `read`, run in the page, gives `expected`, and fails with the difference if it never does. */
export async function becomes(page, read, expected, ...values) {
  const given = `JSON.stringify((${read})(...${JSON.stringify(values)}))`;
  await page
    .waitForFunction(`${given} === ${JSON.stringify(JSON.stringify(expected))}`, OFTEN)
    .catch(async (error) => {
      assert.deepEqual(JSON.parse(await page.evaluate(given)), expected);
      throw error;
    });
}

const textsOf = (selector) =>
  [...document.querySelectorAll(selector)].map((each) =>
    each.textContent.replace(/\s+/g, ' ').trim(),
  );

const valuesOf = (selector) => [...document.querySelectorAll(selector)].map(({ value }) => value);

/**
 * A browser and a scratch folder for one test file. Each test gets servers of its own, and with
 * them an origin whose storage is empty.
 */
export async function workbench(flags) {
  const bench = { browser: await launch(flags), folder: mkdtempSync(join(tmpdir(), 'maker-')) };
  const open = [];
  afterEach(async () => {
    for (const thing of open.splice(0).reverse()) await thing.close();
  });
  after(async () => {
    await bench.browser.close();
    rmSync(bench.folder, { recursive: true });
  });
  const keep = (thing) => (open.push(thing), thing);

  bench.keep = keep;
  bench.serve = async (routes, folder) => keep(await serve(routes, folder));

  bench.page = async (viewport) => {
    const page = keep(await newPage(bench.browser, viewport));
    page.on('dialog', (dialog) => dialog.accept());
    return page;
  };

  /** Unless `server.site` says otherwise, the site stands in a subfolder of the repository's root. */
  bench.maker = async ({ viewport, server, prepare, list } = {}) => {
    server ??= await bench.serve();
    const maker = new Maker(bench, await bench.page(viewport), server);
    await prepare?.(maker.page, server);
    await maker.load();
    if (list) await maker.paste(list);
    return maker;
  };

  /** A device of its own, with nothing stored. */
  bench.phone = async (address, prepare) => {
    const context = await bench.browser.createBrowserContext();
    keep({ close: () => context.closed || context.close() });
    const page = await newPage(context, PHONE);
    page.on('dialog', (dialog) => dialog.accept());
    await prepare?.(page);
    await page.goto(address);
    return page;
  };

  bench.write = (name, content) => {
    const path = join(bench.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };

  /** Gives the folder that a zip was unpacked into. */
  bench.unzip = (path) => {
    const folder = `unzipped-${Math.random().toString(36).slice(2)}`;
    for (const [name, data] of Object.entries(unzipSync(readFileSync(path)))) {
      bench.write(join(folder, name), data);
    }
    return join(bench.folder, folder);
  };

  /** Puts lines into a page beside an unzipped site, and gives that page. */
  bench.pasted = async (site, lines) => {
    writeFileSync(join(site, 'blog.html'), htmlPage(lines));
    const page = await bench.page();
    await page.goto(`${(await bench.serve({}, site)).url}/blog.html`);
    return page;
  };

  /** Opens a file from the disk. `fetched` lists all that it asks of the network. */
  bench.fromDisk = async (path) => {
    const page = await bench.page();
    page.fetched = [];
    page.on(
      'request',
      (request) => /^http/.test(request.url()) && page.fetched.push(request.url()),
    );
    await page.goto(pathToFileURL(path).href);
    return page;
  };
  return bench;
}

class Maker {
  constructor(bench, page, server) {
    Object.assign(this, { bench, page, server });
  }

  async load() {
    await this.page.goto(`${this.server.site ?? `${this.server.url}/site/`}maker/`);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Its first screen is there, and what it fetches after that. */
  async started() {
    await this.page.waitForSelector('maker-app main');
    const isWhole = () => ['maker-cards', 'memory-game'].every((name) => customElements.get(name));
    await this.page.waitForFunction(isWhole, OFTEN);
  }

  /** The bars at the top and the foot would take a click on what lies under them. */
  async click(selector, options) {
    const control = await this.page.waitForSelector(selector);
    await control.evaluate((each) => each.scrollIntoView({ block: 'center' }));
    await control.click(options);
  }

  /** `Cards`, `Play`, `Share` or `Assign`. */
  async show(tab) {
    await this.click(`#tab${tab}`);
    await this.page.waitForSelector(`maker-${tab.toLowerCase()} > *`);
  }

  async showLibrary() {
    await this.click('#home');
    await this.page.waitForSelector('#newGame');
  }

  async newGame() {
    await this.click('#newGame');
    await this.page.waitForSelector('#list');
  }

  async text(selector) {
    await this.page.waitForSelector(selector);
    return (await this.page.evaluate(textsOf, selector))[0];
  }

  values(selector) {
    return this.page.evaluate(valuesOf, selector);
  }

  holds(selector, expected) {
    return becomes(this.page, valuesOf, expected, selector);
  }

  says(selector, expected) {
    return becomes(this.page, textsOf, [expected].flat(), selector);
  }

  /** Does something, waits for the maker's news of it, and gives that. */
  async news(act) {
    const old = await this.page.evaluateHandle(() => document.querySelector('.toast'));
    await act();
    await this.page.waitForFunction(
      (old) => ![old, null].includes(document.querySelector('.toast')),
      OFTEN,
      old,
    );
    return this.text('.toast span');
  }

  async upload(paths, field = '#openFile') {
    await (await this.page.waitForSelector(field)).uploadFile(...paths);
  }

  add(paths, field) {
    return this.news(() => this.upload(paths, field));
  }

  /** Pastes a text on the page, and does not wait for what comes of it. */
  startPasting(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      // Firefox empties the data that a script gives to a paste event.
      const event = new Event('paste', { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData }));
    }, text);
  }

  paste(text) {
    return this.news(() => this.startPasting(text));
  }

  /** Answers the review of a list with Add. */
  accept() {
    return this.news(() => this.click('#accept'));
  }

  async fill(selector, value) {
    await (
      await this.page.waitForSelector(selector)
    ).evaluate(
      (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input')),
      value,
    );
  }

  /** Sets options on the Play screen, by the names of their controls. */
  async choose(options) {
    await this.show('Play');
    await this.page.$$eval('maker-options details', (all) =>
      all.forEach((each) => (each.open = true)),
    );
    for (const [name, value] of Object.entries(options)) {
      const selector = `[name=${name}]`;
      const tag = await (
        await this.page.waitForSelector(selector)
      ).evaluate((each) => each.localName);
      if (value === true) await this.click(selector);
      else if (tag === 'select') await this.page.select(selector, value);
      else await this.fill(selector, value);
    }
  }

  saved() {
    return this.page.waitForSelector('#saved.saved');
  }

  /** Presses a button, and writes the file that the browser is handed to the disk. */
  async fileFrom(selector) {
    const caught = await this.page.evaluateHandle(() => {
      const caught = {};
      const { createObjectURL } = URL;
      URL.createObjectURL = (file) => createObjectURL(file.name ? (caught.file = file) : file);
      HTMLAnchorElement.prototype.click = function () {
        caught.name = this.download;
      };
      return caught;
    });
    await this.news(() => this.click(selector));
    const [name, data] = await caught.evaluate(async ({ name, file }) => {
      const reader = new FileReader();
      reader.readAsDataURL(file);
      await new Promise((resolve) => (reader.onload = resolve));
      return [name, reader.result.split(',')[1]];
    });
    return this.bench.write(join(new URL(this.server.url).port, name), Buffer.from(data, 'base64'));
  }

  /** `File`, `Site` or `Scorm`. */
  async download(kind) {
    await this.show('Share');
    return this.fileFrom(`#get${kind}`);
  }

  async link() {
    await this.show('Share');
    return (await this.values('#address'))[0];
  }

  /** All that a download holds of the open game. It ends on the Cards screen. */
  async record() {
    const record = recordIn(readFileSync(await this.download('File'), 'utf8'));
    await this.show('Cards');
    return record;
  }
}

/** A one-file game's record, with each picture and sound as a `data:` URL in its place. */
function recordIn(html) {
  const embedded = html.matchAll(/data-media="(.+?)" src="(.+?)"/g);
  const media = new Map(Array.from(embedded, ([, name, data]) => [name, data]));
  const json = /id="memory-game-maker">(.*)<\/script>/.exec(html)[1];
  return JSON.parse(json, (_, value) => media.get(value) ?? value);
}

/** What axe finds wrong with a page. */
export async function violations(page) {
  if (await page.evaluate(() => !window.axe))
    await page.evaluate(readFileSync(join(root, 'node_modules/axe-core/axe.min.js'), 'utf8'));
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  });
}

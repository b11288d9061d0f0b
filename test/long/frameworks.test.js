// The apps in test/frameworks, built as their authors would build them, against the built package.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import ts from 'typescript';
import { compileScript, parse } from 'vue/compiler-sfc';
import { filesIn } from '../../scripts/sources.mjs';
import { blocksIn } from '../support/blocks.js';
import {
  clearBoard,
  findGame,
  htmlPage,
  launch,
  newPage,
  playToEnd,
  root,
  serve,
  waitForText,
} from '../support/pages.js';

const folder = join(root, 'test/frameworks');
const require = createRequire(import.meta.url);

const [viteConfig] = blocksIn('docs/editors.md', 'js').filter((code) => code.includes('vue('));
const { compilerOptions } = new Function('vue', viteConfig.replace('export default', 'return'))(
  (options) => options,
).plugins[0].template;

const COMPILERS = {
  vue(source) {
    const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
    const options = { id: 'app', inlineTemplate: true, templateOptions: { compilerOptions } };
    return compileScript(descriptor, options).content;
  },
  svelte(source, generate) {
    const { js, warnings } = compile(source, { generate });
    assert.deepEqual(warnings, []);
    return js.code;
  },
  tsx: (source) => source,
};

/** Compiles the apps' files. `example:1.tsx` is the second block of that language in the docs. */
const components = {
  name: 'components',
  setup(build) {
    const generate = build.initialOptions.platform === 'node' ? 'server' : 'client';
    build.onResolve({ filter: /^example:/ }, ({ path }) => ({ path, namespace: 'docs' }));
    build.onLoad({ filter: /^example:|\.(vue|svelte)$/ }, ({ path }) => {
      const language = extname(path).slice(1);
      const [, at] = /^example:(\d)/.exec(path) ?? [];
      const source = at ? blocksIn('docs/editors.md', language)[at] : readFileSync(path, 'utf8');
      return { contents: COMPILERS[language](source, generate), loader: 'tsx', resolveDir: folder };
    });
  },
};

/** For React and Vue, development builds, since only they warn of a mismatch or an unknown element. */
async function bundle(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder, loader: 'tsx' },
    bundle: true,
    write: false,
    jsx: 'automatic',
    plugins: [components],
    define: {
      __VUE_OPTIONS_API__: 'false',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
    ...options,
  });
  return outputFiles[0].text;
}

const REGISTER = `import 'memory-game-element'; import 'memory-game-element/under-over-seven';`;
const REACT = `${REGISTER} import { App } from './react-app.tsx'; import { StrictMode } from 'react';
  const app = <StrictMode><App /></StrictMode>;`;

const SVELTE = `${REGISTER} import App from './svelte-app.svelte';`;

async function renderOnServer(code) {
  const module = {};
  new Function('module', 'require', await bundle(code, { platform: 'node' }))(module, require);
  return module.exports.html;
}

const apps = {
  React: {
    code: `${REACT} import { createRoot } from 'react-dom/client';
      createRoot(document.querySelector('#app')).render(app);`,
  },
  'React, rendered on a server and hydrated': {
    onServer: `${REACT} import { renderToString } from 'react-dom/server';
      export const html = renderToString(app);`,
    code: `${REACT} import { hydrateRoot } from 'react-dom/client';
      hydrateRoot(document.querySelector('#app'), app);`,
  },
  Vue: {
    code: `${REGISTER} import App from './vue-app.vue'; import { createApp } from 'vue';
      createApp(App).mount('#app');`,
  },
  Svelte: {
    code: `${SVELTE} import { mount } from 'svelte';
      mount(App, { target: document.querySelector('#app') });`,
  },
  'Svelte, rendered on a server and hydrated': {
    onServer: `${SVELTE} import { render } from 'svelte/server';
      export const html = render(App).body;`,
    code: `${SVELTE} import { hydrate } from 'svelte';
      hydrate(App, { target: document.querySelector('#app'), recover: false });`,
  },
};

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(() => Promise.all([browser.close(), server.close()]));

async function open({ code, onServer }) {
  const html = onServer ? await renderOnServer(onServer) : '';
  server.routes['/app.js'] = await bundle(code);
  server.routes['/index.html'] = htmlPage(
    `<div id="app">${html}</div><script src="/app.js"></script>`,
  );
  const page = await newPage(await browser.createBrowserContext());
  await page.goto(server.url);
  return page;
}

for (const [name, app] of Object.entries(apps)) {
  describe(name, () => {
    let page;
    const heard = async (line) => {
      await waitForText(page, 'output', line);
      return (await page.$eval('output', (output) => output.textContent)).split(',');
    };
    // Not with the mouse, since an ending may still be scrolling the page.
    const press = (id) => page.$eval(id, (button) => button.click());
    const deckOf = (id) => page.$eval(id, (game) => game.currentPairs.map(({ a }) => a.text));

    before(async () => (page = await open(app)));
    after(() => page.close());

    it('sets every attribute', async () => {
      const game = await findGame(page, '#every');
      const options = await game.evaluate((game) =>
        game.constructor.observedAttributes.map((name) => [
          name,
          `${game[name.replace(/-(.)/, (_, letter) => letter.toUpperCase())]}`,
        ]),
      );
      assert.deepEqual(Object.fromEntries(options), {
        size: '2',
        levels: '2 4',
        deck: 'cards',
        src: '/test/fixtures/decks/comma.csv',
        heading: 'Every',
        seed: '7',
        'flip-back': '500',
        numbered: 'true',
        effects: 'true',
        fullscreen: 'true',
        timer: 'up',
        preview: '1',
        players: 'Ada',
        opponent: 'easy',
        persist: 'every',
        'face-up': 'false',
        sides: 'A, B',
        triples: 'false',
        speak: 'a',
        math: 'true',
        calm: 'true',
        scan: 'step',
        fields: '1 2',
        'first-row': 'header',
        sheet: '1',
        encoding: 'utf-8',
        'remote-voices': 'true',
        xapi: 'false',
        study: 'false',
      });
      const { columns, players } = await game.evaluate((game) => game.state);
      assert.deepEqual([columns, players.length, players[0].name], [2, 2, 'Ada']);
    });

    it('sets a deck and messages as properties', async () => {
      const game = await findGame(page, '#data');
      await page.waitForFunction(
        (game) => game.shadowRoot.querySelector('[part~=start]').textContent.trim() === 'Go',
        {},
        game,
      );
      assert.deepEqual(await deckOf('#data'), ['red', 'blue']);
      assert.equal(await game.evaluate((game) => game.numbered), false);
      assert.equal(
        await game.evaluate(({ state }) => state.tiles.filter(({ face }) => face).length),
        6,
      );
    });

    it('hears a game to its end', async () => {
      await playToEnd(await findGame(page, '#words'));
      const lines = await heard('game-over cleared');
      for (const line of ['flip red', 'flip blue', 'match RED', 'match BLUE']) {
        assert.ok(lines.includes(line), `${line} is not in ${lines}`);
      }
      assert.equal(lines.filter((line) => line.startsWith('game-over')).length, 1);
    });

    it('runs a feature, and hears the state change', async () => {
      const game = await findGame(page, '#lives');
      await game.evaluate((game) => {
        const { tiles } = game.save().game;
        const [a, twinOfA, b, twinOfB] = tiles.toSorted((one, other) => one - other);
        for (const tile of [a, b, twinOfA, twinOfB, a, b]) game.flip(tiles.indexOf(tile));
      });
      await heard('state over');
      assert.equal(await game.$eval('>>> [part=lives]', (lives) => lives.textContent), '0');
    });

    it('deals again when the tiles change', async () => {
      await press('#change');
      await heard('deal 3');
      assert.deepEqual(await deckOf('#words'), ['green', 'red', 'pink']);
      assert.deepEqual(await deckOf('#data'), ['green', 'red', 'pink']);
      assert.equal(await page.$eval('#words', (game) => game.children.length), 3);
    });

    it('turns `numbered` off', async () => {
      await page.waitForSelector('#words >>> [part~=field]');
      await press('#plain');
      await page.waitForSelector('#words >>> [part~=field]', { hidden: true });
    });

    it('hears the dice game', async () => {
      assert.equal(await page.$eval('under-over-seven', (game) => game.state.money), 20);
      await page.locator('under-over-seven >>> [part=guess]').click();
      await heard('roll under');
    });

    it('leaves the console clean', () => assert.deepEqual(page.problems, []));
  });
}

const inReact = (example, tag) => `import { Game } from '${example}';
  import { createRoot } from 'react-dom/client';
  createRoot(document.querySelector('#app')).render(${tag});`;

for (const [name, code] of Object.entries({
  React: inReact('example:0.tsx', `<Game words={['red', 'blue']} />`),
  'React on a server': `${REGISTER} const say = () => document.querySelector('#app').after('Tries: 2');
    ${inReact('example:1.tsx', `<Game pairs={['red', 'blue']} onOver={say} />`)}`,
  Vue: `import App from 'example:0.vue'; import { createApp } from 'vue';
    createApp(App).mount('#app');`,
  Svelte: `import App from 'example:0.svelte'; import { mount } from 'svelte';
    mount(App, { target: document.querySelector('#app') });`,
})) {
  it(`plays the docs' example for ${name}`, async () => {
    const page = await open({ code });
    const words = await clearBoard(await findGame(page));
    assert.ok(words.includes('red'));
    await waitForText(page, 'body', `Tries: ${words.length}`);
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}

/** Fails unless a checker refuses the lines marked "wrong" in these files, and no other. */
function expectRefusals(files, command, place) {
  const wrong = readdirSync(folder)
    .filter((file) => files.test(file))
    .flatMap((file) =>
      readFileSync(join(folder, file), 'utf8')
        .split('\n')
        .flatMap((line, index) => (/(\/\/|<!--) wrong/.test(line) ? `${file} ${index + 1}` : [])),
    );
  const { stdout } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  const refused = Array.from(stdout.matchAll(place), ([, file, line]) => `${file} ${line}`);
  assert.deepEqual([...new Set(refused)].sort(), wrong.sort(), stdout);
}

const tool = (name) => join(root, 'node_modules/.bin', name);

it('has types that pass the apps in React and Vue, and refuse each wrong use', () =>
  expectRefusals(/\.(tsx?|vue)$/, [tool('vue-tsc')], /^(\S[^(\n]*)\(?(\d*)/gm));

it('has types that pass the app in Svelte, and refuse each wrong use', () => {
  const options = ['--tsconfig', 'tsconfig.svelte.json', '--output', 'machine'];
  expectRefusals(/\.svelte$/, [tool('svelte-check'), ...options], /ERROR "(.+?)" (\d+)/g);
});

it('has declarations that name nothing internal, for an app that checks its libraries', () => {
  const files = filesIn(join(root, 'lib'), /\.d\.ts$/);
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const errors = files.flatMap((file) =>
    program.getSemanticDiagnostics(program.getSourceFile(file)),
  );
  assert.equal(ts.formatDiagnostics(errors, ts.createCompilerHost({})), '');
});

// The built data for editors. VS Code's goes through the services that VS Code itself runs.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import css from 'vscode-css-languageservice';
import html from 'vscode-html-languageservice';
import { readJson } from '../../scripts/sources.mjs';
import { MemoryGame } from '../../lib/elements.js';
import { root } from '../support/pages.js';

const read = (file) => readJson(join(root, file));
const ATTRIBUTES = MemoryGame.observedAttributes.toSorted();
const TAGS = ['memory-game', 'memory-tile', 'under-over-seven'];

/** What a service offers, and what it shows on hover, at the `|` in a text. */
function editorOf(service, parse) {
  function ask(method, text) {
    const document = html.TextDocument.create('file:///a', '', 1, text.replace('|', ''));
    return service[method](document, document.positionAt(text.indexOf('|')), parse(document));
  }
  return {
    offers: (text) => ask('doComplete', text).items.map(({ label }) => label),
    says: (text) => ask('doHover', text).contents.value,
  };
}

describe('HTML in VS Code', () => {
  const data = read('lib/editors/vscode.html-custom-data.json');
  const service = html.getLanguageService({
    useDefaultDataProvider: false,
    customDataProviders: [html.newHTMLDataProvider('memory', data)],
  });
  const { offers, says } = editorOf(service, service.parseHTMLDocument);

  it('offers the tags', () =>
    assert.deepEqual(
      offers('<|').filter((label) => label.includes('-')),
      TAGS,
    ));

  it('offers every attribute', () => {
    const offered = offers('<memory-game |').filter((label) => label !== 'data-');
    assert.deepEqual(offered.sort(), ATTRIBUTES);
  });

  it('offers the words that an attribute takes, and never the name of a type', () => {
    assert.deepEqual(offers('<memory-game opponent="|"').sort(), ['easy', 'hard', 'normal']);
    const all = ATTRIBUTES.flatMap((name) => offers(`<memory-game ${name}="|"`));
    assert.doesNotMatch(all.join(), /[A-Z]|string|number|boolean|undefined/);
  });

  it('explains a tag and an attribute', () => {
    assert.match(says('<memory-ga|me>'), /The card game Memory[^]*game-over/);
    assert.doesNotMatch(says('<memory-ga|me>'), /undefined/);
    assert.match(says('<memory-game si|ze="6">'), /6×6/);
  });
});

describe('CSS in VS Code', () => {
  const data = read('lib/editors/vscode.css-custom-data.json');
  const service = css.getCSSLanguageService({
    customDataProviders: [css.newCSSDataProvider(data)],
  });
  const { offers, says } = editorOf(service, service.parseStylesheet);

  it('offers properties and parts', () => {
    assert.ok(offers('memory-game { --mem| }').includes('--memory-accent'));
    assert.ok(offers('memory-game::| {}').includes('::part(board)'));
  });

  it("explains a property that both games have, in Memory's words", () =>
    assert.match(says('memory-game { --memory-acc|ent: red }'), /backs/));
});

describe("JetBrains' web-types", () => {
  const { name, version, 'web-types': file } = read('package.json');
  const webTypes = read(file);
  const { elements } = webTypes.contributions.html;
  const namesOf = (list) => list.map(({ name }) => name).sort();

  it('names the package', () =>
    assert.deepEqual([webTypes.name, webTypes.version], [name, version]));

  it('has the tags, the attributes and the events', () => {
    assert.deepEqual(namesOf(elements), TAGS);
    assert.deepEqual(namesOf(elements[0].attributes), ATTRIBUTES);
    assert.ok(namesOf(elements[0].js.events).includes('game-over'));
  });

  it('lets `face-up` stand alone, and not `size`', () => {
    const valueOf = (name) => elements[0].attributes.find((each) => each.name === name).value;
    assert.deepEqual([valueOf('face-up').required, valueOf('size').required], [false, true]);
  });
});

// Runs the maker's source in the test's own page. Each test begins in an empty library.
import './storage.js';
import { expect } from 'chai';
import sinon from 'sinon';
import '../../../src/entries/memory-game.ts';
import { classroom } from '../../../src/maker/classroom/classroom.ts';
import { intake } from '../../../src/maker/input/intake.ts';
import { news } from '../../../src/maker/news.ts';
import { toProject, toRow } from '../../../src/maker/project.ts';
import { addressOf, go, LIBRARY, redirect } from '../../../src/maker/route.ts';
import { readGame } from '../../../src/maker/store/database.ts';
import { library } from '../../../src/maker/store/library.ts';
import { urlOf } from '../../../src/maker/store/media.ts';
import { currentEditor } from '../../../src/maker/view/app.ts';
import { loadEditing } from '../../../src/maker/view/lazy.ts';
import { pairsOf } from '../../support/games.js';
import { drawPhoto, inspect } from '../../support/photos.js';
import { all, becomes, click, eventually, find, texts } from '../../support/waiting.js';

export * from '../../support/waiting.js';
export { classroom, currentEditor, library };

export const values = (selector) => all(selector).map(({ value }) => value);

export const holds = (selector, expected) => becomes(() => values(selector), expected);

export const hasCards = (expected) => holds('.text', expected);

export const hasGames = (titles) => becomes(() => texts('.game b').sort(), titles.toSorted());

/** By the name, the id or the tag of the control. */
export const hasFocus = (name) =>
  becomes(() => {
    const { activeElement: control } = document;
    return control.getAttribute('aria-label') || control.id || control.localName;
  }, name);

export async function follow(selector) {
  const arrived = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
  await click(selector);
  await arrived;
}

/** `Cards`, `Play`, `Share` or `Assign`. */
export const show = (tab) => follow(`#tab${tab}`);

/** Does something, waits for the maker's news of it, and gives that. */
export async function newsOf(act) {
  const old = news.toast;
  await act();
  await eventually(() => expect(news.toast).not.to.be.oneOf([old, undefined]));
  return (await find('.toast span')).textContent;
}

export const file = (name, content, type) => new File([content], name, { type });

export const photo = (name, options) => {
  const type = name.endsWith('.png') ? 'image/png' : 'image/jpeg';
  return file(name, drawPhoto({ width: 40, height: 30, type, ...options }), type);
};

/** @param path Within test/fixtures. */
export const fixture = async (path) =>
  file(path.split('/').pop(), await (await fetch(`/test/fixtures/${path}`)).blob());

export const pictureAt = async (address) => inspect(await urlOf(address));

function transfer(text, files) {
  const data = new DataTransfer();
  if (text) data.setData('text/plain', text);
  for (const each of files) data.items.add(each);
  return data;
}

export async function upload(files, selector = '#openFile') {
  const field = Object.assign(await find(selector), { files: transfer('', files).files });
  field.dispatchEvent(new Event('change'));
}

export const add = (files, selector) => newsOf(() => upload(files, selector));

export async function pasteInto(selector, text, files = []) {
  // Firefox empties the data that a script gives to a paste event.
  const event = new Event('paste', { bubbles: true, cancelable: true });
  const target = await find(selector);
  target.dispatchEvent(Object.assign(event, { clipboardData: transfer(text, files) }));
}

export const paste = (text) => newsOf(() => pasteInto('body', text));

/** Answers the review of a list with Add. */
export const accept = () => newsOf(() => click('#accept'));

/** Puts a game into the library, and opens it on a screen. */
export function openGame(list, options = {}, screen = 'cards') {
  const editor = library.add(toProject({ rows: pairsOf(list).map(toRow), options }));
  go(addressOf(editor.id, screen));
  return editor;
}

export const project = () => currentEditor().project;

/** The open game, as a reload would find it. */
export async function stored() {
  await library.save();
  return (await readGame(currentEditor().id)).state.project;
}

/** The game on the Play screen, once it has a board. */
export async function preview() {
  const game = await find('memory-game');
  await eventually(() => expect(game.state.tiles).not.to.be.empty);
  return game;
}

/** Presses a button, and gives the file that the browser is handed. */
export async function fileFrom(selector) {
  const link = sinon.stub(HTMLAnchorElement.prototype, 'click');
  await newsOf(() => click(selector));
  const [{ href, download }] = link.thisValues;
  link.restore();
  return file(download, await (await fetch(href)).blob());
}

/** Gives a function that lists what the page has asked for from now on, by a pattern. */
export function watchRequests() {
  performance.clearResourceTimings();
  return (pattern) =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => pattern.test(name));
}

export async function emptyLibrary() {
  redirect(LIBRARY);
  const ids = library.games.map(({ id }) => id);
  for (const id of ids) (await library.open(id))?.setDeleted(true);
  for (const store of ['assignments', 'classes'])
    for (const { id } of classroom[store]) await classroom.store(store, id, () => undefined);
  await library.purge(ids);
  news.tell();
  news.dismiss();
  await find('.welcome');
}

before(async () => {
  document.body.insertAdjacentHTML(
    'beforeend',
    `<link rel="stylesheet" href="/src/maker/styles/maker.css">
    <p id="starting"></p><maker-app></maker-app><maker-dock></maker-dock>`,
  );
  const styled = new Promise((resolve) => (all('link').at(-1).onload = resolve));
  await Promise.all([styled, import('../../../src/maker/main.ts')]);
  await Promise.all([find('#newGame'), loadEditing()]);
});

/** The maker logs whatever it did not expect. */
let logged;
beforeEach(() => void (logged = sinon.spy(console, 'error')));

afterEach(async () => {
  intake.stop();
  for (const dialog of all('dialog')) dialog.close();
  await becomes(() => [intake.isBusy, all('dialog').length], [false, 0]);
  await emptyLibrary();
  expect(logged.args).to.deep.equal([]);
});

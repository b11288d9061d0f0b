// What comes before the board: a name, or the choice of a seat.
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import type { TableWords } from './english.js';
import { cleanName, MAX_NAME } from './entries.js';
import { MAX_SEATS } from './table.js';
import { listNames } from './words.js';

const box = document.createElement('div');

/** With `nothing`, it makes way for the game. */
export function showDoor(door: unknown): void {
  if (!box.isConnected) document.querySelector('main')!.append(box);
  render(door, box);
}

export const renderWarning = (text?: string): unknown =>
  text ? html`<p role="alert" class="warning" .textContent=${text}></p>` : nothing;

function renderNameForm(label: string, words: TableWords, act: (name: string) => void): unknown {
  function submit(event: Event): void {
    event.preventDefault();
    const field = (event.target as Element).querySelector('input')!;
    const name = cleanName(field.value);
    field.setCustomValidity(name ? '' : words('nameFirst'));
    if (field.reportValidity()) act(name);
  }
  const forgive = ({ target }: Event): void => (target as HTMLInputElement).setCustomValidity('');
  return html`<form @submit=${submit}>
    <label>
      ${words('yourName')}
      <input dir="auto" autocomplete="given-name" maxlength=${MAX_NAME} @input=${forgive} />
    </label>
    <button class="main">${label}</button>
  </form>`;
}

const renderDoor = (line: string, content: unknown): TemplateResult =>
  html`<div class="door">
    <header>
      <img src="../icon.svg" alt="" />
      <h2 dir="auto">${document.title}</h2>
      <p .textContent=${line}></p>
    </header>
    ${content}
  </div>`;

export interface Starting {
  /** This device's unfinished games. */
  earlier: { address: string; names: string[] }[];
  start(name: string): void;
}

export function renderStart({ earlier, start }: Starting, words: TableWords): TemplateResult {
  const links = earlier.map(
    ({ address, names }) => html`<a href=${address}>${listNames(names)}</a>`,
  );
  return renderDoor(words('startHint'), [
    links.length
      ? html`<section>
          <p>${words('goOn')}</p>
          ${links}
        </section>`
      : nothing,
    renderNameForm(words('startTable'), words, start),
  ]);
}

export interface Joining {
  names: string[];
  /** Her name is on its way. */
  isWaiting: boolean;
  warning?: string;
  sitDown(name: string): void;
  sitAgain(seat: number): void;
  watch(): void;
}

export function renderJoin(joining: Joining, words: TableWords): TemplateResult {
  const { names, isWaiting, warning, sitDown, sitAgain, watch } = joining;
  if (isWaiting) return renderDoor(words('joining'), renderWarning(warning));
  const full = html`<p role="status">${words('tableFull')}</p>
    <button class="main" id="watch" @click=${watch}>${words('watch')}</button>`;
  const seats = names.map(
    (name, seat) =>
      html`<button dir="auto" translate="no" @click=${() => sitAgain(seat)}>${name}</button>`,
  );
  const again = html`<section>
    <p>${words('sitAgain')}</p>
    <div class="seats">${seats}</div>
  </section>`;
  return renderDoor(names.length ? words('atTable', { names: listNames(names) }) : '', [
    renderWarning(warning),
    names.length < MAX_SEATS ? renderNameForm(words('join'), words, sitDown) : full,
    names.length ? again : nothing,
  ]);
}

// The controls that all screens use.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { copyFrom } from '../../player/index.js';
import COLUMN_LANGUAGES from '../input/column-languages.json' with { type: 'json' };
import { toSources, type Source } from '../input/files.js';
import { news } from '../news.js';
import { fresh, lang, languageName, say, t, type Key } from '../words/index.js';
import { icon, type IconName } from './icons.js';

export type Choice = [value: string, label: string];

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

interface Look {
  icon?: IconName;
  /** More classes. */
  kind?: string;
  /** It stays focusable, so that the focus is not lost to a press that uses it up. */
  isOff?: boolean;
}

/** Its id is its key. */
export const button = (key: Key, act: () => unknown, look: Look = {}): TemplateResult =>
  html`<button
    id=${key}
    class="button ${look.kind ?? ''}"
    aria-disabled=${!!look.isOff}
    @click=${() => look.isOff || act()}
  >
    ${look.icon ? icon(look.icon) : nothing}<span>${say(key)}</span>
  </button>`;

/** A button that stays pressed. */
export const toggle = (
  key: Key,
  name: IconName,
  isOn: boolean,
  set: (isOn: boolean) => unknown,
): TemplateResult =>
  html`<button id=${key} class="button" aria-pressed=${isOn} @click=${() => set(!isOn)}>
    ${icon(isOn ? 'check' : name)}<span>${say(key)}</span>
  </button>`;

export const iconButton = (
  name: IconName,
  label: string,
  act: () => unknown,
  look: Look = {},
): TemplateResult =>
  html`<button
    class="tool ${name} ${look.kind ?? ''}"
    title=${label}
    aria-label=${label}
    aria-disabled=${!!look.isOff}
    @click=${() => look.isOff || act()}
  >
    ${icon(name)}
  </button>`;

export function fileButton(
  key: Key,
  take: (sources: Source[]) => unknown,
  look: Look & { accept?: string; multiple?: boolean } = {},
): TemplateResult {
  function choose(event: Event): void {
    const input = event.target as HTMLInputElement;
    const sources = toSources(input.files!);
    // So that the same file can be chosen again.
    input.value = '';
    if (sources.length) take(sources);
  }
  return html`<label class="button ${look.kind ?? ''}">
    ${look.icon ? icon(look.icon) : nothing}<span>${say(key)}</span>
    <input
      id=${key}
      type="file"
      accept=${look.accept ?? nothing}
      ?multiple=${look.multiple}
      @change=${choose}
    />
  </label>`;
}

/** An opened file may bring a value that is not on the menu. It is then added. */
export function select(
  name: string,
  now: string,
  usual: Choice[],
  set: (value: string) => unknown,
  label?: string,
): TemplateResult {
  const choices: Choice[] = usual.some(([value]) => value === now) ? usual : [...usual, [now, now]];
  return html`<select
    name=${name}
    aria-label=${label ?? nothing}
    @change=${(event: Event) => set(valueOf(event))}
  >
    ${choices.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === now)}>${fresh(text)}</option>`,
    )}
  </select>`;
}

export const field = (label: string, control: unknown): TemplateResult =>
  html`<label class="field"><span>${fresh(label)}</span>${control}</label>`;

export const textField = (
  name: string,
  value: string,
  set: (value: string) => unknown,
  placeholder = '',
): TemplateResult =>
  html`<input
    name=${name}
    dir="auto"
    autocomplete="off"
    placeholder=${placeholder || nothing}
    .value=${live(value)}
    @input=${(event: Event) => set(valueOf(event))}
  />`;

export const checkbox = (
  name: string,
  label: Key,
  isOn: boolean,
  set: (isOn: boolean) => unknown,
  hint?: Key,
): TemplateResult =>
  html`<label class="check">
    <input
      type="checkbox"
      name=${name}
      .checked=${live(isOn)}
      @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}
    />
    <span>${say(label)} ${hint ? html`<small>${say(hint)}</small>` : nothing}</span>
  </label>`;

export const warning = (text: string | undefined, id?: string): TemplateResult | typeof nothing =>
  text ? html`<p id=${id ?? nothing} class="notice">${fresh(text)}</p>` : nothing;

/** A warning that is spoken as it comes. */
export const alert = (text: string | undefined, id?: string): TemplateResult =>
  html`<div role="alert">${warning(text, id)}</div>`;

interface CopyLook {
  action?: Key;
  isLoud?: boolean;
  beside?: unknown;
  /** Folds the text away behind these words. */
  folded?: Key;
}

/** A text to hand on, with a button that copies it. */
export function copyBox(
  id: string,
  label: string,
  text: string,
  rows: number,
  { action = 'copy', isLoud, beside, folded }: CopyLook = {},
): TemplateResult {
  async function copy({ target }: Event): Promise<void> {
    const box = (target as Element).closest('.copy-box')!.querySelector('textarea')!;
    const fold = folded && box.closest('details');
    const wasOpen = fold?.open;
    // Where the clipboard is closed, only a text that shows can be copied.
    if (fold) fold.open = true;
    const isCopied = await copyFrom(box);
    if (fold && document.activeElement !== box) fold.open = !!wasOpen;
    news.tell(t(isCopied ? 'copied' : 'copyByHand'));
  }
  const box = html`<textarea
    id=${id}
    readonly
    dir="ltr"
    translate="no"
    rows=${rows}
    aria-label=${folded ? t('link') : nothing}
    .value=${text}
  ></textarea>`;
  return html`<div class="copy-box">
    ${folded ? html`<p>${fresh(label)}</p>` : field(label, box)}
    <div class="buttons">
      <button class="button ${isLoud ? 'primary' : ''}" @click=${copy}>
        ${icon('copy')}<span>${say(action)}</span>
      </button>
      ${beside}
    </div>
    ${
      folded
        ? html`<details>
            <summary>${say(folded)}</summary>
            ${box}
          </details>`
        : nothing
    }
  </div>`;
}

const menus = new Map<string, Choice[]>();

/** By their names in the maker's language, with `now` among them. */
export function languageChoices(now = '', codes: readonly string[] = COLUMN_LANGUAGES): Choice[] {
  const all = !now || codes.includes(now) ? codes : [...codes, now];
  const key = [lang, ...all].join();
  if (!menus.has(key)) {
    const choices = all.map((code): Choice => [code, languageName(code)]);
    menus.set(
      key,
      choices.sort(([, one], [, other]) => one.localeCompare(other, lang)),
    );
  }
  return menus.get(key)!;
}

export const columnLanguage = (
  name: string,
  now = '',
  set: (lang: string) => unknown,
  label: string,
): TemplateResult =>
  select(name, now, [['', t('noLanguage')], ...languageChoices(now)], set, label);

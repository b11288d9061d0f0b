// A row of the playground's form for each option and style.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Setting } from './manifest.js';

/** `undefined` takes the setting off. */
type Change = (value: string | undefined) => void;

const fieldOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

/** The manifest's texts are Markdown, with code between backticks. */
const withCode = (text: string): unknown[] =>
  text.split('`').map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

function renderControl(
  setting: Setting,
  value: string | undefined,
  change: Change,
): TemplateResult {
  const { name, control, choices } = setting;
  const [id, about] = [`set-${name}`, `about-${name}`];
  const onChange = (event: Event): void => {
    const typed = fieldOf(event).value;
    change(typed.trim() ? typed : undefined);
  };
  const usual = setting.default?.replaceAll("'", '') ?? '';

  if (control === 'menu')
    return html`<select id=${id} aria-describedby=${about} @change=${onChange}>
      ${['', ...choices].map(
        (word) =>
          html`<option value=${word} .selected=${live(word === (value ?? ''))}>
            ${word || 'not set'}
          </option>`,
      )}
    </select>`;
  if (control === 'text')
    return html`<input
      id=${id}
      aria-describedby=${about}
      autocapitalize="off"
      placeholder=${usual}
      .value=${value ?? ''}
      @change=${onChange}
    />`;
  if (control === 'colour')
    return html`<input
      type="color"
      id=${id}
      aria-describedby=${about}
      .value=${value ?? usual}
      @input=${onChange}
    />`;

  const text = html`<input
    aria-label="Value of ${name}"
    autocapitalize="off"
    placeholder="value, if any"
    .value=${value ?? ''}
    @change=${(event: Event) => change(fieldOf(event).value)}
  />`;
  return html`<input
      type="checkbox"
      role="switch"
      id=${id}
      aria-describedby=${about}
      .checked=${live(value !== undefined)}
      @change=${(event: Event) => change(fieldOf(event).checked ? '' : undefined)}
    />${control === 'switch-and-text' && value !== undefined ? text : nothing}`;
}

export const renderSetting = (
  setting: Setting,
  value: string | undefined,
  change: Change,
): TemplateResult =>
  html`<div class="setting">
    <label for="set-${setting.name}">${setting.name}</label>
    ${renderControl(setting, value, change)}
    <small id="about-${setting.name}">${withCode(setting.description)}</small>
  </div>`;

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { OptionName } from '../options.js';
import { editor, Panel, valueOf } from './panel.js';

type Choice = [value: string, label: string];

const seconds = (value: number): string =>
  value < 120 ? `${value} seconds` : `${value / 60} minutes`;

function board(size: string): Choice {
  const [columns = 0, rows = columns] = size.split('x').map(Number);
  return [size, `${Math.floor((columns * rows) / 2)} pairs (${columns} × ${rows})`];
}

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const languages = 'ar de es fr hi it ja ko nl pl pt ru sv tr uk zh'
  .split(' ')
  .map((code): Choice => [code, languageNames.of(code)!])
  .sort(([, one], [, other]) => one.localeCompare(other));

const timed = (times: number[], lead = ''): Choice[] =>
  times.map((time) => [`${time}`, lead + seconds(time)]);

const SIZES = ['2x2', '3x2', '4x3', '4x4', '5x4', '6x4', '6x5', '6x6', '8x6'];
const LIMITS = timed([30, 60, 120, 180, 300, 600], 'Limit of ');
const { entries } = Object;

/** Each option's label, the words for its default, and its other choices. */
const MENUS: [name: OptionName, label: string, unset: string, choices: Choice[]][] = [
  ['size', 'Board', 'Automatic', SIZES.map(board)],
  ['lang', 'Language of the buttons', 'English', languages],
  ['players', 'Players', 'One', entries({ 2: 'Two', 3: 'Three', 4: 'Four' })],
  [
    'opponent',
    'Computer player',
    'None',
    entries({ easy: 'Easy', normal: 'Normal', hard: 'Hard' }),
  ],
  ['timer', 'Clock', 'None', [['up', 'Count up'], ...LIMITS]],
  [
    'flip-back',
    'A wrong pair stays up',
    'For a moment',
    entries({ 2000: seconds(2), 4000: seconds(4), manual: 'Until the next pick' }),
  ],
  ['preview', 'Peek after Start', 'None', timed([3, 5, 10])],
  ['seed', 'Shuffle', 'New each time', entries({ 1: 'Same for everyone', daily: 'One each day' })],
  ['numbered', 'Numbers on the backs', 'No', [['true', 'Yes']]],
  ['fit', 'Pictures', 'Fill the tile', [['contain', 'Show whole']]],
];
const ALWAYS_SHOWN = 3;

const COLOURS = [
  ['back', 'Backs', '#0b7780'],
  ['face', 'Fronts', '#fffaf0'],
  ['accent', 'Buttons', '#0b7780'],
] as const;

const THEMES = {
  Teal: { back: '', face: '', accent: '' },
  Berry: { back: '#a82a5e', face: '#fff5f8', accent: '#a82a5e' },
  Ocean: { back: '#2456b3', face: '#f4f8ff', accent: '#2456b3' },
  Forest: { back: '#2f6b3a', face: '#f7fbf1', accent: '#2f6b3a' },
  Sunset: { back: '#c2491a', face: '#fff8ec', accent: '#b03f14' },
  Violet: { back: '#6440a8', face: '#faf6ff', accent: '#6440a8' },
};

const set = (name: OptionName) => (event: Event) =>
  editor.changeOptions({ [name]: valueOf(event) });

function menu([name, label, unset, others]: (typeof MENUS)[number]): TemplateResult {
  const usual: Choice[] = [['', unset], ...others];
  const now = editor.game.options[name] ?? '';
  // An opened file may bring a value that is not on the menu.
  const own: Choice = name === 'size' ? board(now) : [now, now];
  const choices = usual.some(([value]) => value === now) ? usual : [...usual, own];
  return html`<label class="field">
    ${label}
    <select name=${name} @change=${set(name)}>
      ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === now)}>${text}</option>`)}
    </select>
  </label>`;
}

/** Step 3: the options and colours. */
export class OptionsPanel extends Panel {
  override render(): TemplateResult {
    const { options } = editor.game;
    // The backs follow the buttons until they have a colour of their own.
    const shown = { ...options, back: options.back || options.accent };
    return html`
      <label class="field">
        Title
        <input
          name="heading"
          dir="auto"
          placeholder="Memory"
          .value=${live(options.heading ?? '')}
          @input=${set('heading')}
        />
      </label>
      <div class="fields">${MENUS.slice(0, ALWAYS_SHOWN).map(menu)}</div>
      <fieldset>
        <legend>Colours</legend>
        <div class="themes">
          ${Object.entries(THEMES).map(([name, theme]) => {
            const isOn = COLOURS.every(([colour]) => (options[colour] ?? '') === theme[colour]);
            return html`<button
              class="theme"
              aria-pressed=${isOn}
              @click=${() => editor.changeOptions(theme)}
            >
              <svg viewBox="0 0 2 2" aria-hidden="true">
                <circle cx="1" cy="1" r="1" fill=${theme.back || COLOURS[0][2]} />
              </svg>
              ${name}
            </button>`;
          })}
        </div>
        <div class="colours">
          ${COLOURS.map(([name, label, usual]) => html`<label><input type="color" name=${name} .value=${live(shown[name] || usual)} @input=${set(name)} /> ${label}</label>`)}
        </div>
      </fieldset>
      <details>
        <summary>More options</summary>
        <div class="fields">${MENUS.slice(ALWAYS_SHOWN).map(menu)}</div>
      </details>
    `;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasRounds, LABELS, TEAM_NAMES, webAddress } from '../../player/index.js';
import { intake } from '../input/intake.js';
import type { Source } from '../input/files.js';
import { Job } from '../input/job.js';
import { isMissing, sidesOf } from '../project.js';
import { explain, say, t, type Key } from '../words/index.js';
import { alert, button, fileButton, valueOf } from './controls.js';
import { boardMenu, flag, languageMenu, menu, text } from './menus.js';
import { GamePanel } from './panel.js';
import { nameOfSide } from './sides.js';
import { sourceOf } from './tile.js';

const COLOURS = [
  ['back', 'backs', '#0b7780'],
  ['face', 'fronts', '#fffaf0'],
  ['accent', 'buttons', '#0b7780'],
] as const;

const THEMES = {
  teal: { back: '', face: '', accent: '', highlight: '' },
  berry: { back: '#a82a5e', face: '#fff5f8', accent: '#a82a5e', highlight: '#ffb3cf' },
  ocean: { back: '#2456b3', face: '#f4f8ff', accent: '#2456b3', highlight: '#7fd6ff' },
  forest: { back: '#2f6b3a', face: '#f7fbf1', accent: '#2f6b3a', highlight: '#bfe36b' },
  sunset: { back: '#c2491a', face: '#fff8ec', accent: '#b03f14', highlight: '#ffd166' },
  violet: { back: '#6440a8', face: '#faf6ff', accent: '#6440a8', highlight: '#d9b8ff' },
};

const group = (name: Key, content: unknown): TemplateResult =>
  html`<details id=${name}>
    <summary>${say(name)}</summary>
    <div class="stack">${content}</div>
  </details>`;

/** Every option of a game. One that the others make pointless is not shown. */
export class OptionsPanel extends GamePanel {
  #refusal?: string;

  override render(): TemplateResult {
    const { editor } = this;
    const { options } = this.project;
    const isHidden = !options['face-up'];
    const teams = TEAM_NAMES.slice(0, Number(options.players) || 0);
    const labels = options.sides ? sidesOf(options) : [];
    return html`
      <div class="fields">
        ${teams.map((name, at) => text(editor, name, t('teamName', { number: at + 1 })))}
        ${labels.map((side, at) => text(editor, LABELS[at]!, t('sideLabel', { card: nameOfSide(side) })))}
        ${boardMenu(editor)} ${menu(editor, 'players')} ${menu(editor, 'speak')}
        ${languageMenu(editor)}
      </div>
      ${group(
        'rules',
        html`${flag(editor, 'face-up', 'faceUp')} ${flag(editor, 'sides', 'sides')}
          ${flag(editor, 'triples', 'triples')} ${flag(editor, 'calm', 'calm')}
          ${flag(editor, 'study', 'study')} ${flag(editor, 'switch', 'maySwitch')}
          <div class="fields">
            ${options.calm ? nothing : menu(editor, 'timer')}
            ${isHidden ? menu(editor, 'opponent') : nothing}
            ${isHidden ? menu(editor, 'preview') : nothing} ${menu(editor, 'flip-back')}
            ${menu(editor, 'seed')} ${hasRounds(options) ? nothing : menu(editor, 'levels')}
          </div>`,
      )}
      ${group('look', this.#look())} ${group('ending', this.#ending())}
      ${group(
        'more',
        html`${flag(editor, 'effects', 'effects')} ${flag(editor, 'fullscreen', 'fullscreen')}
        ${flag(editor, 'numbered', 'numbered')} ${flag(editor, 'persist', 'persist', 'persistHint')}
        ${flag(editor, 'math', 'math')} ${menu(editor, 'scan')}`,
      )}
    `;
  }

  #look(): TemplateResult {
    const { editor } = this;
    const { options } = this.project;
    // The backs follow the buttons until they have a colour of their own.
    const shown = { ...options, back: options.back || options.accent };
    const picture = options['back-image'];
    const swatch = ([name, theme]: [string, (typeof THEMES)['teal']]): TemplateResult =>
      html`<button
        id=${name}
        class="theme"
        style="background:${theme.back || COLOURS[0][2]}"
        title=${t(name as Key)}
        aria-label=${t(name as Key)}
        aria-pressed=${COLOURS.every(([colour]) => (options[colour] ?? '') === theme[colour])}
        @click=${() => editor.changeOptions(theme)}
      ></button>`;
    const well = ([name, label, usual]: (typeof COLOURS)[number]): TemplateResult =>
      html`<label class="check">
        <input
          type="color"
          name=${name}
          .value=${live(shown[name] || usual)}
          @input=${(event: Event) => editor.changeOptions({ [name]: valueOf(event) }, name)}
        />
        <span>${say(label)}</span>
      </label>`;
    return html`<div class="buttons">${Object.entries(THEMES).map(swatch)}</div>
      <div class="buttons">${COLOURS.map(well)}</div>
      <div class="buttons">
        ${picture && !isMissing(picture) ? html`<img class="thumb" alt="" src=${sourceOf(picture)} />` : nothing}
        ${fileButton('backPicture', ([source]) => this.#setBack(source!), { icon: 'image', accept: 'image/*' })}
        ${picture ? button('removePicture', () => editor.changeOptions({ 'back-image': '' }), { icon: 'remove' }) : nothing}
      </div>
      ${alert(this.#refusal, 'refusal')}
      <div class="fields">
        ${(['ratio', 'fit', 'radius', 'gap'] as const).map((name) => menu(editor, name))}
      </div>`;
  }

  #ending(): TemplateResult {
    const { link = '' } = this.project.options;
    return html`${text(this.editor, 'message', t('message'))}
    ${text(this.editor, 'link', t('endingLink'), 'https://')}
    ${link.trim() && !webAddress(link) ? html`<p id="bad-link" class="notice">${say('badAddress')}</p>` : nothing}`;
  }

  #setBack(source: Source): void {
    intake.run(async (work) => {
      this.#refusal = await new Job(this.editor, work)
        .setBack(source)
        .then(() => undefined, explain);
    });
  }
}

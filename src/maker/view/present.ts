import { html, nothing, type TemplateResult } from 'lit';
import { directionOf } from '../../i18n/languages.js';
import { TEAM_NAMES, type OptionName, type Options } from '../../player/index.js';
import { numeral, say, t, titleOf, type Key } from '../words/index.js';
import { field, select, textField, type Choice } from './controls.js';
import { FullScreen } from './dialog.js';
import { clockMenu } from './menus.js';
import { Preview } from './preview.js';

/** What is hers to choose here, whatever the game is set to. */
const OWN: OptionName[] = ['players', 'numbered', 'face-up', 'sides', 'timer', ...TEAM_NAMES];

const FIXED: Options = {
  rounds: 'true',
  size: '',
  opponent: '',
  calm: '',
  seed: '',
  fullscreen: '',
};

/** Teams that she had set up for the game are where the projector's settings start from. */
function firstSettings(options: Options): Options {
  const own = options.players ? OWN : (['face-up', 'sides'] as const);
  return {
    players: '2',
    ...Object.fromEntries(own.map((name) => [name, options[name]])),
    numbered: 'true',
  };
}

/** The game on the projector, with settings of its own. */
export class Presenter extends FullScreen {
  readonly #preview = new Preview(() => this.requestUpdate());
  readonly #room = new ResizeObserver(([entry]) =>
    this.style.setProperty('--memory-max-height', `${entry!.contentRect.height}px`),
  );

  protected get heading(): string {
    return titleOf(this.project.options);
  }

  get #settings(): Options {
    return this.project.present ?? firstSettings(this.project.options);
  }

  override willUpdate(): void {
    const own = OWN.map((name) => [name, this.#settings[name] ?? '']);
    const teams = TEAM_NAMES.map((name, at) => [
      name,
      this.#settings[name]?.trim() || t('team', { number: at + 1 }),
    ]);
    this.#preview.follow(this.project, { ...FIXED, ...Object.fromEntries([...own, ...teams]) });
  }

  protected content(): TemplateResult {
    const { game } = this.#preview;
    return html`${this.#tools()}
      <div class="screen" dir=${directionOf(game.lang)}>
        ${game.pairs?.length ? game : nothing}
      </div>`;
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    this.#room.observe(this.querySelector('.screen')!);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#room.disconnect();
  }

  #set(name: OptionName, value: string): void {
    this.editor.change({ present: { ...this.#settings, [name]: value } }, `present ${name}`);
  }

  #tools(): TemplateResult {
    const settings = this.#settings;
    const toggle = (name: OptionName, label: Key): TemplateResult =>
      html`<button
        class="button"
        name=${name}
        aria-pressed=${!!settings[name]}
        @click=${() => this.#set(name, settings[name] ? '' : 'true')}
      >
        ${say(label)}
      </button>`;
    const teams = [2, 3, 4].map((count): Choice => [`${count}`, t('teams', { count })]);
    const teamName = (name: OptionName, at: number): TemplateResult =>
      field(
        t('teamName', { number: numeral(at + 1) }),
        textField(name, settings[name] ?? '', (value) => this.#set(name, value)),
      );
    return html`<div class="buttons knobs">
      ${select('players', settings.players ?? '', [['', t('noTeams')], ...teams], (count) => this.#set('players', count), t('players'))}
      ${toggle('numbered', 'numbers')}
      <details>
        <summary class="button">${say('more')}</summary>
        <div class="panel">
          <div class="buttons">${toggle('face-up', 'faceUp')} ${toggle('sides', 'sides')}</div>
          ${clockMenu(settings.timer ?? '', (timer) => this.#set('timer', timer))}
          ${TEAM_NAMES.slice(0, Number(settings.players) || 0).map(teamName)}
        </div>
      </details>
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { LANGUAGES } from '../../../i18n/languages.js';
import { classroom } from '../../classroom/classroom.js';
import { addFiles, newGame } from '../../input/adding.js';
import { news } from '../../news.js';
import { classAddress } from '../../route.js';
import { keeping } from '../../store/keeping.js';
import { library } from '../../store/library.js';
import { dateFormat, lang, languageName, say, setLanguage, t } from '../../words/index.js';
import { backUp } from '../backup.js';
import { button, fileButton, select, type Choice } from '../controls.js';
import { icon } from '../icons.js';
import { safekeeping } from '../keeping.js';
import { Panel } from '../panel.js';
import { bin } from './bin.js';
import { cover } from './game.js';

const SAMPLE = { cover: [{ text: '🦊' }, { text: '🦊' }] };

/** The first screen: all of the author's games. */
export class LibraryScreen extends Panel {
  #showsReady = false;

  override render(): TemplateResult {
    const all = library.games;
    const games = all.filter(({ isDeleted }) => !isDeleted);
    const deleted = all.filter(({ isDeleted }) => isDeleted);
    const date = keeping.backupDate;
    const languages = LANGUAGES.map((code): Choice => [code, languageName(code, code)]);
    const choose = async (code: string): Promise<unknown> =>
      (await setLanguage(code)) ||
      news.notice(languageName(code, code), t('partFailed', { name: `${code}.json` }));
    return html`<header class="top">
        <a class="home" href="../"><img src="../icon.svg" alt="" />${say('appName')}</a>
        <label class="language"
          >${icon('site')}${select('maker-lang', lang, languages, choose, t('language'))}</label
        >
      </header>
      <main class="library">
        <div class="summary ${games.length ? '' : 'welcome'}">
          ${games.length ? nothing : cover(SAMPLE)}
          <h1 tabindex="-1">${say(games.length ? 'myGames' : 'welcome')}</h1>
          ${games.length ? nothing : html`<p>${say('welcomeHint')}</p>`}
          <div class="buttons">
            ${button('newGame', newGame, { kind: 'primary', icon: 'add' })}
            ${fileButton('openFile', (sources) => addFiles(sources), { icon: 'open', multiple: true })}
            ${games.length ? this.#readyButton() : nothing}
            ${classroom.classes.length ? html`<a id="myClasses" class="button" href=${classAddress('classes')}>${icon('people')}${say('myClasses')}</a>` : nothing}
          </div>
        </div>
        ${safekeeping()}
        ${this.#showsReady || !games.length ? html`<maker-ready></maker-ready>` : nothing}
        ${games.length ? html`<maker-games .games=${games}></maker-games>` : nothing}
        ${deleted.length ? bin(deleted) : nothing}
        <footer>
          <p class="hint">
            ${say('storageHint')}
            ${date ? html`<b id="lastBackup">${say('lastBackup', { date: dateFormat().format(date) })}</b>` : nothing}
          </p>
          ${games.length || classroom.revision ? button('backUp', backUp, { icon: 'download' }) : nothing}
          <a id="help" class="button quiet" href="../docs/make-a-game.html" target="_blank"
            >${say('help')}</a
          >
        </footer>
      </main>`;
  }

  #readyButton(): TemplateResult {
    const toggle = (): void => {
      this.#showsReady = !this.#showsReady;
      this.requestUpdate();
    };
    return html`<button
      id="showReady"
      class="button"
      aria-expanded=${this.#showsReady}
      @click=${toggle}
    >
      ${icon('smile')}<span>${say('readyMade')}</span>
    </button>`;
  }
}

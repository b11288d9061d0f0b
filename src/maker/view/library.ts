import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { LANGUAGES } from '../../i18n/languages.js';
import { classroom } from '../classroom/classroom.js';
import { addFiles, addGame, newGame } from '../input/adding.js';
import { news } from '../news.js';
import { fold, toProject } from '../project.js';
import { lastHolders, stopLinks } from '../relay/clearing.js';
import { addressOf, classAddress } from '../route.js';
import { keeping } from '../store/keeping.js';
import { library } from '../store/library.js';
import type { Summary } from '../store/summary.js';
import { dateFormat, fresh, lang, languageName, say, setLanguage, t } from '../words/index.js';
import { backUp } from './backup.js';
import { button, fileButton, iconButton, select, valueOf, type Choice } from './controls.js';
import { icon } from './icons.js';
import { safekeeping } from './keeping.js';
import { Panel } from './panel.js';
import { coloursOf, tile } from './tile.js';

const titleOf = ({ title }: Summary): string => title || t('untitled');

async function setDeleted({ id }: Summary, isDeleted: boolean): Promise<void> {
  (await library.open(id))?.setDeleted(isDeleted);
  await library.save();
}

async function remove(game: Summary): Promise<void> {
  await setDeleted(game, true);
  const done = t('deleted', { title: titleOf(game) });
  news.tell(lastHolders([game]).length ? `${done} ${t('linkOutlives')}` : done, {
    label: t('undo'),
    run: () => setDeleted(game, false),
  });
}

/** The copy is a game of its own, with no link and no assignments. */
async function duplicate(game: Summary): Promise<void> {
  const editor = await library.open(game.id);
  if (!editor) return;
  const { rows, options, list, seen, present } = editor.project;
  const heading = t('copyOf', { title: titleOf(game) });
  addGame(toProject({ rows, list, seen, present, options: { ...options, heading } }));
}

const SAMPLE = { cover: [{ text: '🦊' }, { text: '🦊' }] };

function cover({
  cover: faces,
  back,
  face,
}: Pick<Summary, 'cover' | 'back' | 'face'>): TemplateResult {
  const [first, second = first] = faces;
  return html`<span class="cover" aria-hidden="true" style=${styleMap(coloursOf({ back, face }))}>
    <span class="back"><i></i></span>
    ${[first, second].map((each) => (each ? tile(each, { math: 'true' }) : html`<span class="back"><i></i></span>`))}
  </span>`;
}

function entry(game: Summary, dates: Intl.DateTimeFormat): TemplateResult {
  const title = titleOf(game);
  const date = dates.format(game.changed);
  return html`<li class="game">
    <a href=${addressOf(game.id)}>
      ${cover(game)}
      <b dir="auto" translate="no">${fresh(title)}</b>
      <span class="hint"
        >${say('pairs', { count: game.pairs })} ·
        ${fresh(date)}${game.secret ? html` · ${say('shortLink')}` : nothing}</span
      >
    </a>
    <div>
      ${iconButton('copy', `${t('duplicate')}: ${title}`, () => duplicate(game))}
      ${iconButton('remove', `${t('delete')}: ${title}`, () => remove(game))}
    </div>
  </li>`;
}

/** A link that nobody could stop any more goes with its game. */
async function empty(games: Summary[]): Promise<void> {
  const shared = lastHolders(games);
  if (!confirm(`${t('askEmptyBin')} ${shared.length ? t('linksGoToo') : ''}`.trim())) return;
  // It may still offer Undo.
  news.tell();
  const unstopped = await stopLinks(shared);
  const titles = unstopped.map(titleOf).join(', ');
  const kept = !titles || confirm(t('askLeaveLinks', { titles })) ? [] : unstopped;
  await library.purge(games.filter((game) => !kept.includes(game)).map(({ id }) => id));
}

function bin(games: Summary[]): TemplateResult {
  const line = (game: Summary): TemplateResult =>
    html`<li>
      <bdi translate="no">${fresh(titleOf(game))}</bdi>
      <button
        class="button restore"
        aria-label="${t('restore')}: ${titleOf(game)}"
        @click=${() => setDeleted(game, false)}
      >
        ${say('restore')}
      </button>
    </li>`;
  return html`<details id="bin">
    <summary>${say('bin', { count: games.length })}</summary>
    <ul>
      ${games.map(line)}
    </ul>
    ${button('emptyBin', () => empty(games), { icon: 'remove' })}
  </details>`;
}

/** The first screen: all of the author's games. */
export class LibraryScreen extends Panel {
  #query = '';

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
            ${classroom.classes.length ? html`<a id="myClasses" class="button" href=${classAddress('classes')}>${icon('people')}${say('myClasses')}</a>` : nothing}
          </div>
        </div>
        ${safekeeping()} ${games.length ? this.#games(games) : nothing}
        ${deleted.length ? bin(deleted) : nothing}
        <footer>
          <p class="hint">
            ${say('storageHint')}
            ${date ? html`<b id="lastBackup">${say('lastBackup', { date: dateFormat().format(date) })}</b>` : nothing}
          </p>
          ${games.length || classroom.revision ? button('backUp', backUp, { icon: 'download' }) : nothing}
        </footer>
      </main>`;
  }

  #games(games: Summary[]): TemplateResult {
    const words = fold(this.#query).split(/\s+/);
    const found = games.filter((game) => words.every((word) => game.words.includes(word)));
    const dates = dateFormat();
    const search = (event: Event): void => {
      this.#query = valueOf(event);
      this.requestUpdate();
    };
    return html`<input
        id="search"
        type="search"
        aria-label=${t('searchGames')}
        placeholder=${t('searchGames')}
        .value=${live(this.#query)}
        @input=${search}
      />
      <ul class="games">
        ${repeat(
          found,
          ({ id }) => id,
          (game) => entry(game, dates),
        )}
      </ul>
      <p class="hint" role="status">${found.length ? nothing : say('noMatch')}</p>`;
  }
}

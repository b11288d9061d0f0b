import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { deckOf } from '../deck.js';
import { copyLink } from '../input/adding.js';
import { news } from '../news.js';
import { keepHostKey, keyIn } from '../relay/host-key.js';
import { addressOf, currentRoute, LIBRARY, redirect, type Screen } from '../route.js';
import type { Editor } from '../store/editor.js';
import { library } from '../store/library.js';
import { explain, say, t, titleOf } from '../words/index.js';
import { backupReminder } from './keeping.js';
import { iconButton, valueOf } from './controls.js';
import { icon } from './icons.js';
import { loadEditing, withClasses, withEditing, withPrinting } from './lazy.js';
import { Panel } from './panel.js';

const printing = (editors: Editor[]): unknown =>
  withPrinting(html`<maker-print .editors=${editors}></maker-print>`);

const SCREENS: Record<Screen, (editor: Editor) => unknown> = {
  cards: (editor) => html`<maker-cards .editor=${editor}></maker-cards>`,
  play: (editor) => html`<maker-play .editor=${editor}></maker-play>`,
  share: (editor) => html`<maker-share .editor=${editor}></maker-share>`,
  assign: (editor) => withClasses(html`<maker-assign .editor=${editor}></maker-assign>`),
  print: (editor) => printing([editor]),
};

const TABS = {
  cards: 'tabCards',
  play: 'tabPlay',
  share: 'tabShare',
  assign: 'tabAssign',
} as const;

/** The game that is on screen. */
export function currentEditor(): Editor | undefined {
  const route = currentRoute();
  return 'id' in route ? library.find(route.id) : undefined;
}

export function travel(editor: Editor, way: 'undo' | 'redo'): void {
  const before = editor.state;
  editor[way]();
  if (editor.state !== before) news.tell(t(way === 'undo' ? 'undone' : 'redone'));
}

async function present(editor: Editor): Promise<void> {
  if (!deckOf(editor.project).pairs.length) return news.tell(t('noPairsYet'));
  await loadEditing().then(
    ({ Presenter }) => Object.assign(new Presenter(), { editor }).open(),
    (error) => news.notice(t('present'), explain(error)),
  );
}

function topBar(editor: Editor, screen: Screen): TemplateResult {
  const { project, past, future } = editor.state;
  const tabs = ['cards', 'play', 'share', 'assign'] as const;
  const current = screen === 'print' ? 'share' : screen;
  const state = library.obstacle
    ? 'notSaved'
    : !library.isSaved
      ? 'saving'
      : library.isStored(editor.id) && 'saved';
  return html`<header class="top game-top">
    <a id="home" class="tool" href=${LIBRARY} title=${t('myGames')} aria-label=${t('myGames')}
      >${icon('back')}</a
    >
    <input
      name="heading"
      dir="auto"
      autocomplete="off"
      aria-label=${t('title')}
      placeholder=${t('untitled')}
      .value=${live(project.options.heading ?? '')}
      @input=${(event: Event) => editor.changeOptions({ heading: valueOf(event) }, 'heading')}
    />
    <nav>
      ${tabs.map((tab) => html`<a id=${TABS[tab]} href=${addressOf(editor.id, tab)} aria-current=${tab === current ? 'page' : nothing}>${say(TABS[tab])}</a>`)}
    </nav>
    <button id="present" class="button" title=${t('present')} @click=${() => present(editor)}>
      ${icon('screen')}<span>${say('present')}</span>
    </button>
    <span id="saved" class="hint ${state || ''}"
      >${state === 'saved' ? icon('check') : nothing}<span
        >${state ? say(state) : nothing}</span
      ></span
    >
    ${iconButton('undo', t('undo'), () => travel(editor, 'undo'), { isOff: !past.length, kind: 'repeats' })}
    ${iconButton('redo', t('redo'), () => travel(editor, 'redo'), { isOff: !future.length, kind: 'repeats' })}
  </header>`;
}

function severalOnPaper(ids: string[]): TemplateResult {
  const editors = ids.flatMap((id) => library.find(id) ?? []);
  return html`<header class="top">
      <a id="home" class="home" href=${LIBRARY}>${icon('back')}${say('myGames')}</a>
    </header>
    <main>
      <h1 class="unseen" tabindex="-1">${say('print')}</h1>
      ${editors.length === ids.length ? printing(editors) : nothing}
    </main>`;
}

/** Shows the screen that the address names. */
export class App extends Panel {
  /** The game that is being read from the library. */
  #opening?: string;
  #shown?: [Editor | undefined, string];

  override willUpdate(): void {
    const route = currentRoute();
    if (route.screen === 'copy') {
      redirect(LIBRARY);
      copyLink(route.fragment, undefined, redirect);
    } else if (route.screen === 'key') {
      const key = keyIn(location.hash);
      // It must not stay in the address bar, which may be on the projector.
      redirect(LIBRARY);
      if (key) keepHostKey(key);
    } else if ('id' in route) {
      const editor = library.find(route.id);
      if (editor?.state.isDeleted) this.#leave();
      else if (!editor) this.#open(route.id);
    } else if ('ids' in route) {
      const unopened = route.ids.find((id) => !library.find(id));
      if (unopened !== undefined) this.#open(unopened);
    }
  }

  override render(): unknown {
    const route = currentRoute();
    const editor = currentEditor();
    const title = editor && titleOf(editor.project.options);
    if (!('which' in route)) document.title = [title, t('appName')].filter(Boolean).join(' – ');
    if ('which' in route)
      return withClasses(
        keyed(location.hash, html`<maker-classes .route=${route}></maker-classes>`),
      );
    if ('ids' in route) return keyed(location.hash, severalOnPaper(route.ids));
    if (!('id' in route)) return html`<maker-library></maker-library>`;
    if (!editor) return nothing;
    const tab = route.screen === 'print' ? 'print' : TABS[route.screen];
    return keyed(
      editor,
      html`${topBar(editor, route.screen)}
        <main @focusout=${() => editor.endTyping()}>
          <h1 class="unseen" tabindex="-1">${say(tab)}</h1>
          ${withEditing(SCREENS[route.screen](editor))}
          ${route.screen === 'share' ? backupReminder('share') : nothing}
        </main>`,
    );
  }

  /** A new screen starts at its top, and a screen reader hears its name. */
  override async updated(): Promise<void> {
    const before = this.#shown;
    const [editor, screen] = (this.#shown = [
      currentEditor(),
      location.hash.replace(/^#[\da-f]+\//, ''),
    ]);
    if (!before || (before[0] === editor && before[1] === screen)) return;
    scrollTo(0, 0);
    await this.querySelector<Panel>('maker-library, maker-classes')?.updateComplete;
    if (document.activeElement === document.body || document.activeElement?.closest('main a'))
      this.querySelector('h1')?.focus({ preventScroll: true });
  }

  async #open(id: string): Promise<void> {
    if (this.#opening === id) return;
    this.#opening = id;
    const editor = await library.open(id);
    this.#opening = undefined;
    // A new game that was left empty was never stored.
    if (!editor && location.hash.includes(id)) redirect(LIBRARY);
  }

  #leave(): void {
    redirect(LIBRARY);
    news.tell(t('inBin'));
  }
}

// Asks for a game file. The tab keeps it, so that a reload goes on.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../button.js';
import { languageOf } from '../language.js';
import { linkWords, type LinkKey, type LinkWords } from '../link-words.js';
import { FILE } from '../formats/fragment.js';
import { showNotice } from '../notice.js';
import type { Source } from '../source.js';
import { codeForm, relayOfSite } from './type-code.js';
import { readPage, type FileFailure } from './file.js';

const KEPT = 'memory-game-player:file';
const MAX_BYTES = 100e6;

function kept(): string {
  try {
    return sessionStorage.getItem(KEPT) ?? '';
  } catch {
    return '';
  }
}

function keep(page: string): void {
  try {
    sessionStorage.removeItem(KEPT);
    sessionStorage.setItem(KEPT, page);
  } catch {
    // After a reload the page asks for the file again. The progress is kept apart from it.
  }
}

async function open(file: File): Promise<Source | FileFailure> {
  if (file.size > MAX_BYTES) return 'fileTooLarge';
  const page = await file.text().catch(() => undefined);
  const source = page === undefined ? 'fileDamaged' : readPage(page);
  if (typeof source !== 'string') keep(page!);
  return source;
}

/** @param isExpected The address says that a file is to come. If not, a link may have been cut. */
export async function chooseFile(words: LinkWords, isExpected: boolean): Promise<Source> {
  const source = await askForFile(words, isExpected);
  const another = (): void => (keep(''), location.reload());
  const label = (await linkWords(languageOf(source.handout.options)))('openFile');
  return { ...source, links: button(label, another, { id: 'anotherFile' }) };
}

/** Whoever follows the link in a file has come with that file, and not for the last one. */
const isReturn = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type !==
  'navigate';

function askForFile(words: LinkWords, isExpected: boolean): Promise<Source> {
  return new Promise((resolve) => {
    const before = isExpected && isReturn() ? readPage(kept()) : '';
    if (typeof before !== 'string') return resolve(before);

    let isChosen = false;

    async function take({ target }: Event): Promise<void> {
      isChosen = true;
      const [file] = Array.from((target as HTMLInputElement).files!);
      const source = file && (await open(file));
      if (typeof source === 'string') return ask(source);
      // A new entry, so that Back leads to the next file.
      if (source && !isExpected) history.pushState(null, '', `#${FILE}`);
      if (source) resolve(source);
    }

    const chooser = (look: string): TemplateResult =>
      html`<label class="${look} chooser">
        ${words('openFile')}<input id="openFile" type="file" @change=${take} />
      </label>`;

    function ask(trouble?: LinkKey): void {
      const hint = trouble ? html`<p>${words('fileHint')}</p>` : nothing;
      showNotice(
        words(trouble ?? 'fileHint'),
        [hint, chooser('main')],
        trouble ? 'warning' : 'hint',
      );
    }
    if (isExpected) return ask();
    ask('linkEmpty');
    const [text, form] = [words('typeCode'), codeForm(words)];
    const onRelay = (): void => showNotice(text, [form, chooser('quiet')], 'lead');
    void relayOfSite().then((relay) => relay === 'there' && !isChosen && onRelay());
  });
}

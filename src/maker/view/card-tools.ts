// What can be done to all cards at once. It is seldom needed, and so waits behind a button.
import { html, nothing, type TemplateResult } from 'lit';
import { turned } from '../input/merge.js';
import { langOf, sidesOf, type Project, type Side } from '../project.js';
import { news } from '../news.js';
import type { Editor } from '../store/editor.js';
import { languageName, say, t } from '../words/index.js';
import { button, columnLanguage, field, toggle } from './controls.js';
import { openRecorder } from './recorder.js';
import { nameOfSide } from './sides.js';

/** One for each column. */
export type Languages = (string | undefined)[];

function setLanguage(editor: Editor, side: Side, tag: string): void {
  const rows = editor.project.rows.map((row) => ({
    ...row,
    [side]: { ...row[side], lang: tag || undefined },
  }));
  editor.change({ rows });
}

function swap(editor: Editor): void {
  const { rows, options } = editor.project;
  const speak = options.speak === 'a' ? 'b' : options.speak === 'b' ? 'a' : options.speak;
  editor.change({
    rows: rows.map(turned),
    options: { ...options, speak, 'label-a': options['label-b'], 'label-b': options['label-a'] },
  });
  news.tell(t('swapped'));
}

/** For each column that has no language: the one that its words seem to be in, if they tell. */
export async function guessLanguages({ rows, options }: Project): Promise<Languages> {
  const { proposeLanguage } = await import('../input/propose-language.js');
  return Promise.all(
    sidesOf(options).map((side) => (langOf(rows, side) ? undefined : proposeLanguage(rows, side))),
  );
}

export function cardTools(
  editor: Editor,
  langs: Languages,
  guesses: Languages,
  more: unknown,
): TemplateResult {
  const { options } = editor.project;
  function language(side: Side, at: number): TemplateResult {
    const set = (tag: string): void => setLanguage(editor, side, tag);
    const guess = !langs[at] && guesses[at];
    const menu = columnLanguage(
      `lang-${side}`,
      langs[at],
      set,
      `${t('language')}: ${nameOfSide(side)}`,
    );
    return html`<div>
      ${field(nameOfSide(side), menu)}
      ${guess ? html`<button class="button quiet guess" @click=${() => set(guess)}>${say('isItIn', { language: languageName(guess) })}</button>` : nothing}
    </div>`;
  }
  return html`<div class="columns">${sidesOf(options).map(language)}</div>
    <div class="buttons">
      ${toggle('readAloud', 'audio', !!options.speak, (isOn) => editor.changeOptions({ speak: isOn ? 'true' : '' }))}
      ${button('record', () => openRecorder(editor), { icon: 'microphone' })}
      ${button('swap', () => swap(editor), { icon: 'swap' })} ${more}
    </div>`;
}

// What can be done to all cards at once. It is seldom needed, and so waits behind a button.
import { html, type TemplateResult } from 'lit';
import { sidesOf, type Side } from '../project.js';
import { news } from '../news.js';
import type { Editor } from '../store/editor.js';
import { t } from '../words/index.js';
import { button, columnLanguage, field, toggle } from './controls.js';
import { openRecorder } from './recorder.js';
import { nameOfSide } from './sides.js';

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
    rows: rows.map((row) => ({ ...row, a: row.b, b: row.a })),
    options: { ...options, speak, 'label-a': options['label-b'], 'label-b': options['label-a'] },
  });
  news.tell(t('swapped'));
}

/** @param langs Each column's language. */
export function cardTools(
  editor: Editor,
  langs: (string | undefined)[],
  more: unknown,
): TemplateResult {
  const { options } = editor.project;
  const language = (side: Side, at: number): TemplateResult =>
    field(
      nameOfSide(side),
      columnLanguage(
        `lang-${side}`,
        langs[at],
        (tag) => setLanguage(editor, side, tag),
        `${t('language')}: ${nameOfSide(side)}`,
      ),
    );
  return html`<div class="columns">${sidesOf(options).map(language)}</div>
    <div class="buttons">
      ${toggle('readAloud', 'audio', !!options.speak, (isOn) => editor.changeOptions({ speak: isOn ? 'true' : '' }))}
      ${button('record', () => openRecorder(editor), { icon: 'microphone' })}
      ${button('swap', () => swap(editor), { icon: 'swap' })} ${more}
    </div>`;
}

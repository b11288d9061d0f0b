// What goes out with a game, though no card shows it in play.
import { html, nothing, type TemplateResult } from 'lit';
import { missingNames } from '../input/missing.js';
import { withoutFileNames } from '../private.js';
import { sidesOf } from '../project.js';
import type { Editor } from '../store/editor.js';
import { fresh, say, t } from '../words/index.js';
import { openCard } from './card-dialog.js';
import { button } from './controls.js';
import { icon } from './icons.js';
import { nameOfCard } from './sides.js';

const removeNames = (editor: Editor): void =>
  editor.change({ rows: withoutFileNames(editor.project.rows) });

/** Lists all descriptions, since an older game does not know which were made of a file's name. */
export function unseenWords(editor: Editor): unknown {
  const cards = editor.project.rows
    .flatMap((row, at) =>
      sidesOf(editor.project.options).map((side) => ({
        ...row[side],
        id: row.id,
        side,
        number: at + 1,
      })),
    )
    .filter(({ alt }) => alt?.trim())
    .sort((one, other) => +!one.autoAlt - +!other.autoAlt);
  const names = missingNames(editor.project);
  if (!cards.length && !names.length) return nothing;

  const description = ({ id, side, number, alt }: (typeof cards)[0]): TemplateResult =>
    html`<li>
      <button
        class="button"
        title=${nameOfCard(number, side)}
        @click=${() => openCard(editor, id, side)}
      >
        ${icon('edit')}<bdi>${fresh(alt!)}</bdi>
      </button>
    </li>`;
  return html`<section id="unseen" class="panel">
    <h2>${icon('warning')}<span>${say('alsoShared')}</span></h2>
    <p class="hint">${say('alsoSharedHint')}</p>
    <ul tabindex="0" aria-label=${t('alsoShared')} translate="no">
      ${cards.map(description)} ${names.map((name) => html`<li><bdi>${fresh(name)}</bdi></li>`)}
    </ul>
    ${cards[0]?.autoAlt ? html`<div class="buttons">${button('removeNames', () => removeNames(editor), { icon: 'remove' })}</div>` : nothing}
  </section>`;
}

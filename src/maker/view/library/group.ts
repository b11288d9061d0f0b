import { html, nothing, type TemplateResult } from 'lit';
import { tellWhenSaved } from '../../input/adding.js';
import { library } from '../../store/library.js';
import type { Summary } from '../../store/summary.js';
import { fresh, lang, t } from '../../words/index.js';
import { button, field, textField } from '../controls.js';
import { Dialog } from '../dialog.js';

const MAX_NAME = 80;

function groupNames(): string[] {
  const names = library.games.flatMap(({ group, isDeleted }) => (!isDeleted && group) || []);
  return [...new Set(names)].sort(new Intl.Collator(lang, { numeric: true }).compare);
}

async function regroup(games: Pick<Summary, 'id' | 'group'>[]): Promise<void> {
  for (const { id, group } of games) (await library.open(id))?.note({ group });
  await library.save();
}

/** Puts games into a group, which is there for as long as it has any. */
export class GroupDialog extends Dialog {
  games!: Summary[];
  onDone!: () => void;

  #name = '';

  protected get heading(): string {
    return t('putInGroup');
  }

  override firstUpdated(): void {
    super.firstUpdated();
    if (!groupNames().length) this.focusOn('[name=group]');
  }

  protected content(): TemplateResult {
    const names = groupNames();
    const choice = (name: string): TemplateResult =>
      html`<button class="button" translate="no" @click=${() => this.#file(name)}>
        <bdi>${fresh(name)}</bdi>
      </button>`;
    const submit = (event: Event): void => {
      event.preventDefault();
      const typed = this.#name.trim().slice(0, MAX_NAME);
      const isSame = (name: string): boolean =>
        !name.localeCompare(typed, lang, { sensitivity: 'accent' });
      if (typed) this.#file(names.find(isSame) ?? typed);
      else this.focusOn('[name=group]');
    };
    return html`<div class="stack">
      ${names.length ? html`<div class="buttons groups">${names.map(choice)}</div>` : nothing}
      <form id="grouping" @submit=${submit}>
        ${field(
          t('newGroup'),
          textField('group', this.#name, (name) => (this.#name = name), t('groupExample')),
        )}
      </form>
      <div class="buttons end">
        ${this.games.some(({ group }) => group) ? button('noGroup', () => this.#file()) : nothing}
        <button id="done" class="button primary" form="grouping">${fresh(t('done'))}</button>
      </div>
    </div>`;
  }

  async #file(group?: string): Promise<void> {
    this.close();
    const before = this.games.map(({ id, group }) => ({ id, group }));
    await regroup(before.map(({ id }) => ({ id, group })));
    this.onDone();
    const undo = { label: t('undo'), run: () => regroup(before) };
    await tellWhenSaved(group ? `${t('putInGroup')}: ${group}` : t('noGroup'), undo);
  }
}

customElements.define('maker-group', GroupDialog);

import { html, type TemplateResult } from 'lit';
import { classroom } from '../../classroom/classroom.js';
import type { Class } from '../../classroom/types.js';
import { nameKey } from '../../../player/index.js';
import { explain, t } from '../../words/index.js';
import { alert, button } from '../controls.js';
import { Dialog } from '../dialog.js';
import { ClassForm } from './class-form.js';

/** Changes a class's name and its list. */
export class ListDialog extends Dialog {
  declare group: Class;

  #form?: ClassForm;
  #failure?: string;

  protected get heading(): string {
    return t('editClass');
  }

  protected content(): TemplateResult {
    this.#form ??= new ClassForm(() => this.requestUpdate(), this.group);
    return html`<div class="stack">${this.#form.render()} ${alert(this.#failure)}</div>
      <div class="buttons end">${button('done', () => this.#save(), { kind: 'primary' })}</div>`;
  }

  async #save(): Promise<void> {
    try {
      const { name, list: typed } = this.#form!.read();
      const before = this.group.list;
      await classroom.changeClass(this.group.id, (group) => {
        // Another tab may have added or erased someone meanwhile.
        const kept = typed.filter((each) => group.list.includes(each) || !before.includes(each));
        const added = group.list.filter((each) => !before.includes(each));
        const list = [
          ...new Map([...kept, ...added].map((each) => [nameKey(each), each])).values(),
        ];
        // Whoever is on the list is a pupil of her own.
        const listed = new Set(list.map(nameKey));
        const merged = group.merged.filter(([alias]) => !listed.has(nameKey(alias)));
        return { ...group, name, list, merged };
      });
      this.close();
    } catch (error) {
      this.#failure = explain(error);
      this.requestUpdate();
    }
  }
}

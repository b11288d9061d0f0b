import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_PUPILS, readList } from '../../classroom/roll.js';
import type { Class } from '../../classroom/types.js';
import { refusal, say, t } from '../../words/index.js';
import { field, textField, valueOf, warning } from '../controls.js';

/** A class's name and list, as they are being typed. */
export class ClassForm {
  readonly #onChange: () => void;
  #name: string;
  #list: string;

  constructor(onChange: () => void, { name = '', list = [] }: Partial<Class> = {}) {
    this.#onChange = onChange;
    this.#name = name;
    this.#list = list.join('\n');
  }

  /** Throws why it cannot be used. */
  read(): Pick<Class, 'name' | 'list'> {
    const { names } = readList(this.#list);
    if (names.length > MAX_PUPILS) throw refusal('tooManyPupils', { max: MAX_PUPILS });
    return { name: this.#name.trim() || t('myClass'), list: names };
  }

  render(): TemplateResult {
    const { names, repeated } = readList(this.#list);
    const setName = (name: string): void => void (this.#name = name);
    const setList = (event: Event): void => {
      this.#list = valueOf(event);
      this.#onChange();
    };
    const box = html`<textarea
      name="class-list"
      rows="4"
      dir="auto"
      .value=${live(this.#list)}
      @input=${setList}
    ></textarea>`;
    return html`${field(t('className'), textField('class-name', this.#name, setName, t('myClass')))}
      ${field(t('classList'), box)}
      <p class="hint">
        <b id="list-count">${names.length ? say('pupilCount', { count: names.length }) : ''}</b>
        ${say('classListHint')}
      </p>
      ${warning(repeated.length ? t('namesRepeated', { names: repeated.join(', ') }) : undefined, 'repeated')}`;
  }
}

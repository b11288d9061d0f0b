// Asks who is playing, in the place of the game.
import { html, nothing, render } from 'lit/html.js';
import { button } from '../button.js';
import { cleanName, isolated, MAX_NAME, nameKey } from '../names.js';
import { scanButtons } from '../switches.js';
import type { PupilKey } from '../words/pupil.js';
import type { People, Person } from './people.js';
import type { PupilWords } from './words.js';

export interface Question {
  people: People;
  /** Who played until now. She may correct her name. */
  last?: Person;
  /** What goes to the teacher, and how. */
  told: PupilKey;
  /** The game's option for switches. */
  scan: string | undefined;
  /** The name that was in use until now, or that the teacher has just removed. */
  offered?: string;
  removed?: string;
}

export function askWho(question: Question, words: PupilWords): Promise<Person> {
  const { people, last, told, scan, offered, removed = '' } = question;
  const form = Object.assign(document.createElement('form'), { className: 'who' });
  const field = (): HTMLInputElement => form.querySelector('input')!;
  let warning: PupilKey | 'nameFirst' | undefined = removed ? 'nameRemoved' : undefined;
  /** Whose name is being typed, if not a newcomer's. */
  let naming: Person | undefined;
  let answer: (person: Person) => void;

  function choose(person: Person): void {
    form.remove();
    answer(person);
  }

  function name(person?: Person): void {
    [naming, warning] = [person, undefined];
    draw();
    Object.assign(field(), { value: person ? person.name || field().value : '' }).focus();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const typed = cleanName(field().value);
    if (typed) {
      naming?.rename(typed);
      return choose(naming ?? people.called(typed));
    }
    warning = 'nameFirst';
    draw();
    field().focus();
  }

  function draw(): void {
    const known = [...new Set([...(offered ? [offered] : []), ...people.names])];
    const names = naming ? [] : known.filter((each) => nameKey(each) !== nameKey(removed));
    const nameless = !naming && people.nameless;
    const mayRename = !naming && !removed && last?.name;
    render(
      html`<p class="title" dir="auto">${document.title}</p>
        <h2 tabindex="-1">${words('whoPlays')}</h2>
        ${warning ? html`<p role="alert" class="warning" .textContent=${words(warning)}></p>` : nothing}
        <div class="names">
          ${nameless ? button(words('begunHere'), () => name(nameless), { id: 'begunHere', look: 'name' }) : nothing}
          ${names.map((each) => button(each, () => choose(people.called(each)), { look: 'name' }))}
        </div>
        <label>
          <span .textContent=${words(names.length || nameless ? 'someoneElse' : 'yourName')}></span>
          <input
            name="pupil"
            maxlength=${MAX_NAME}
            dir="auto"
            autocomplete="off"
            autocapitalize="words"
            spellcheck="false"
          />
        </label>
        ${naming?.name ? html`<p id="renameHint">${words('renameHint', { name: isolated(naming.name) })}</p>` : nothing}
        <button id="go" class="main">${words('go')}</button>
        <p class="told">${words(told)}</p>
        ${naming ? button(words('someoneNew'), () => name(), { id: 'someoneNew', look: 'quiet' }) : nothing}
        ${mayRename ? button(words('rename', { name: isolated(last.name) }), () => name(last), { id: 'rename', look: 'quiet' }) : nothing}`,
      form,
    );
  }

  form.addEventListener('submit', submit);
  scanButtons(form, scan, '.name:not(#begunHere)');
  draw();
  document.querySelector('main')!.append(form);
  // A keyboard would cover the names, and a stray Enter must not pick one.
  (form.querySelector('.name') ? form.querySelector('h2')! : field()).focus();
  return new Promise((resolve) => (answer = resolve));
}

import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { classroom } from '../../classroom/classroom.js';
import { addressOf, classAddress, LIBRARY, redirect, type ClassScreen } from '../../route.js';
import { say, t, titleOf } from '../../words/index.js';
import { backupReminder } from '../keeping.js';
import { icon } from '../icons.js';
import { Panel } from '../panel.js';
import { gameOf } from './changes.js';
import { personName } from './parts.js';

interface Page {
  title: string;
  /** Where the arrow leads, and what that is called. */
  back: [address: string, label: string];
  content: unknown;
}

function classList(): TemplateResult {
  return html`<ul class="panel lines class-screen">
    ${classroom.classes.map(
      ({ id, name, list }) =>
        html`<li>
          <a href=${classAddress('class', id)}>
            <span>
              ${personName(name)}
              <small>
                ${list.length ? html`${say('pupilCount', { count: list.length })} · ` : nothing}
                ${say('assignmentCount', { count: classroom.assignmentsOf(id).length })}
              </small>
            </span>
            ${icon('forward')}
          </a>
        </li>`,
    )}
  </ul>`;
}

/** Nothing for what has been erased. */
function pageOf(screen: ClassScreen, which: string): Page | undefined {
  if (screen === 'classes') {
    const back: Page['back'] = [LIBRARY, t('myGames')];
    return classroom.classes.length
      ? { title: t('myClasses'), back, content: classList() }
      : undefined;
  }
  const assignment = screen === 'assignment' ? classroom.assignment(which) : undefined;
  const group = classroom.classOf(screen === 'class' ? which : (assignment?.classId ?? ''));
  if (!group) return undefined;
  if (!assignment) {
    const content = html`<maker-class .which=${which}></maker-class>`;
    return { title: group.name, back: [classAddress('classes'), t('myClasses')], content };
  }
  const game = gameOf(assignment);
  return {
    title: titleOf(assignment.options),
    back: game
      ? [addressOf(game.id, 'assign'), t('toGame')]
      : [classAddress('class', group.id), group.name],
    content: html`<maker-assignment .which=${which}></maker-assignment>`,
  };
}

/** The frame of the screens that belong to no game. */
export class ClassScreens extends Panel {
  static override properties: PropertyDeclarations = { route: { attribute: false } };

  declare route: { screen: ClassScreen; which: string };

  override render(): unknown {
    const { screen, which } = this.route;
    const page = pageOf(screen, which);
    if (!page) return void redirect(screen === 'classes' ? LIBRARY : classAddress('classes'));
    const [address, label] = page.back;
    document.title = `${page.title} – ${t('appName')}`;
    return html`<header class="top game-top class-top">
        <a id="home" class="tool" href=${address} title=${label} aria-label=${label}
          >${icon('back')}</a
        >
        <h1 tabindex="-1">${personName(page.title)}</h1>
      </header>
      <main>${page.content} ${backupReminder('class-screen')}</main>`;
  }
}

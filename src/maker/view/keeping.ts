// Leads her to where her library is safe: an installed app, or else a backup.
import { html, nothing, type TemplateResult } from 'lit';
import { classroom } from '../classroom/classroom.js';
import { addFiles } from '../input/adding.js';
import { installing } from '../installing.js';
import { keeping } from '../store/keeping.js';
import { library } from '../store/library.js';
import { say, type Key } from '../words/index.js';
import { backUp } from './backup.js';
import { button, fileButton } from './controls.js';

/** Where nothing can be stored, the dock's warning asks instead. */
function isAtRisk(): boolean {
  const { revision } = classroom;
  const classes = revision ? [{ revision, isDeleted: false }] : [];
  return !library.obstacle && keeping.isAtRisk([...library.games, ...classes]);
}

/** Its id is its key. */
const note = (key: Key, buttons: unknown, kind = ''): TemplateResult =>
  html`<div id=${key} class="keeping ${kind}">
    <p>${say(key)}</p>
    <div class="buttons">${buttons}</div>
  </div>`;

/** The library has the button whose id is `backUp`. */
const backupButton = (kind = 'quiet'): TemplateResult =>
  html`<button class="button back-up ${kind}" @click=${backUp}>${say('backUp')}</button>`;

const installButton = (kind?: string): TemplateResult =>
  button('install', installing.install, { kind });

/** A quiet line at the foot of a screen. */
export const backupReminder = (screen = ''): unknown =>
  isAtRisk() ? note('backupDue', backupButton(), `aside ${screen}`) : nothing;

/** They stay when the backup is made, since that is only the first. */
const homeScreenSteps = (kind: string): TemplateResult =>
  html`<details id="homeScreen" class="keeping ${kind}">
    <summary>${say('homeScreen')}</summary>
    <p>${say('homeScreenWhy')}</p>
    <ol>
      <li>${backupButton('')}</li>
      <li>${say('homeScreenAdd')}</li>
      <li>${say('homeScreenOpen')}</li>
    </ol>
  </details>`;

function advice(): unknown {
  const isEmpty = !library.games.length && !classroom.revision;
  if (installing.standing === 'gone' && !isEmpty) return note('siteGone', backupButton(''));
  if (installing.isSafariApp && isEmpty)
    return note('fromSafari', fileButton('openBackup', addFiles, { icon: 'open' }));
  if (installing.isIosTab && !isEmpty) return homeScreenSteps(isAtRisk() ? '' : 'aside');
  if (isAtRisk())
    return installing.offer
      ? note('installToKeep', [installButton(), backupButton()])
      : note('backupDue', backupButton());
  return installing.offer ? note('installHint', installButton('quiet'), 'aside last') : nothing;
}

async function reload(): Promise<void> {
  await library.settle();
  location.reload();
}

/** All that the library says of installing, updates and backups that are due. It is often nothing. */
export const safekeeping = (): TemplateResult =>
  html`${installing.standing === 'outdated' ? note('updateReady', button('reload', reload)) : nothing}
  ${advice()}`;

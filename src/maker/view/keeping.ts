import { html, nothing, type TemplateResult } from 'lit';
import { classroom } from '../classroom/classroom.js';
import { keeping } from '../store/keeping.js';
import { library } from '../store/library.js';
import { say } from '../words/index.js';
import { backUp } from './backup.js';

function isAtRisk(): boolean {
  const { revision } = classroom;
  return keeping.isAtRisk([
    ...library.games,
    ...(revision ? [{ revision, isDeleted: false }] : []),
  ]);
}

/** Where nothing can be stored, the dock's warning asks instead. */
export const backupReminder = (screen = ''): TemplateResult | typeof nothing =>
  !library.obstacle && isAtRisk()
    ? html`<div id="backupDue" class="notice ${screen}">
        <p>${say('backupDue')}</p>
        <button class="button" @click=${backUp}>${say('backUp')}</button>
      </div>`
    : nothing;

/** All that the library says of installing, updates and backups that are due. It is often nothing. */
export const safekeeping = (): unknown => backupReminder();

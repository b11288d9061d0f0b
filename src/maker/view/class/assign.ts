import { html, nothing, type TemplateResult } from 'lit';
import { newMark, type Options } from '../../../player/index.js';
import { asWay, hasOtherCards, toAssignment } from '../../classroom/assignment.js';
import { classroom } from '../../classroom/classroom.js';
import { EARLIER, moveCodes } from '../../classroom/earlier.js';
import type { Assignment } from '../../classroom/types.js';
import { deckOf } from '../../deck.js';
import { intake } from '../../input/intake.js';
import { assignmentHolder } from '../../output/holders.js';
import { sharingOf } from '../../output/sharing.js';
import { newId } from '../../project.js';
import { relay } from '../../relay/finding.js';
import { hostKey } from '../../relay/host-key.js';
import { classAddress, go } from '../../route.js';
import { library } from '../../store/library.js';
import { explain, refusal, say, t } from '../../words/index.js';
import { alert, button, field, select, warning, type Choice } from '../controls.js';
import { icon } from '../icons.js';
import { titleOf } from '../library/bin.js';
import { clockMenu } from '../menus.js';
import { leftOut, noPairs, uploadHint } from '../notes.js';
import { GamePanel } from '../panel.js';
import { unseenWords } from '../unseen.js';
import { ways } from '../ways.js';
import { CatchingUp } from './catching-up.js';
import { gameOf } from './changes.js';
import { ClassForm } from './class-form.js';
import { assignmentList, attempt, sheetFor } from './parts.js';
import { RaceScreen } from './race.js';

const NEW = 'new';

/** The one that she assigned to last. */
const usualClass = (): string =>
  [
    ...classroom.assignments.map(({ classId }) => classId),
    ...classroom.classes.map(({ id }) => id),
  ].find((id) => id !== EARLIER) ?? NEW;

/** Hands a game to a class, and lists the times that it has been. */
export class AssignScreen extends GamePanel {
  readonly #catchingUp = new CatchingUp(this, () => this.#assignments);
  readonly #form = new ClassForm(() => this.requestUpdate());
  #classId = usualClass();
  #way?: Options;
  #isBusy = false;
  #failure?: string;

  get #assignments(): Assignment[] {
    return classroom.assignments.filter(({ game }) => game.mark === this.project.mark);
  }

  /** At first it is the game's own, for one player with no clock. */
  get #chosen(): Options {
    const { 'face-up': faceUp = '', sides = '', calm = '' } = this.project.options;
    return this.#way ?? { 'face-up': faceUp, sides, calm };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void relay.find();
    // A tab of an earlier release may have added codes since this one started.
    if (this.project.codes.length) void attempt(moveCodes);
  }

  /** A backup may have brought another version of this game, which the assignment then follows. */
  #remarkOn(assignment: Assignment): string | undefined {
    const game = gameOf(assignment);
    if (game && game.id !== this.editor.id) return t('followsOther', { title: titleOf(game) });
    return hasOtherCards(assignment, this.project) ? t('linkOutdated') : undefined;
  }

  override render(): TemplateResult {
    const { editor, project } = this;
    const sheets = this.#assignments.map(({ id }) => sheetFor(id)).filter((each) => !!each);
    const list = html`<section class="panel">
      <h2>${say('results')}</h2>
      ${warning(this.#catchingUp.failure)}
      ${assignmentList(sheets, 'class', (each) => this.#remarkOn(each))}
    </section>`;
    return html`<div class="class-screen">
      ${deckOf(project).pairs.length ? [leftOut(project), unseenWords(editor), this.#newOne()] : noPairs(editor)}
      ${sheets.length ? list : nothing}
      ${project.options.results && !sheets.length ? html`<maker-collect class="panel"></maker-collect>` : nothing}
    </div>`;
  }

  #newOne(): TemplateResult {
    const chosen = this.#chosen;
    const classes = classroom.classes.map(({ id, name }): Choice => [id, name]);
    if (!classroom.classOf(this.#classId)) this.#classId = NEW;
    const setClass = (id: string): void => ((this.#classId = id), this.requestUpdate());
    const setWay = (part: Options): void => {
      this.#way = { ...chosen, ...part };
      this.requestUpdate();
    };
    const isOff = this.#isBusy || !relay.isKnown;
    return html`<section class="panel">
      <h2>${icon('people')}<span>${say('assignHeading')}</span></h2>
      ${classes.length ? field(t('class'), select('class', this.#classId, [...classes, [NEW, t('newClass')]], setClass)) : nothing}
      ${this.#classId === NEW ? this.#form.render() : nothing}
      <div class="choice">${ways(chosen, setWay, true)}</div>
      ${chosen.calm ? nothing : html`<div class="fields">${clockMenu(chosen.timer ?? '', (timer) => setWay({ timer }))}</div>`}
      ${alert(this.#failure, 'failure')}
      <div class="buttons">
        ${button('assign', () => this.#assign(), { kind: 'primary', isOff })}
        ${relay.limits ? button('liveRace', () => this.#assign('waiting'), { icon: 'flag', isOff }) : nothing}
      </div>
      ${relay.limits && hostKey() ? uploadHint(this.project) : nothing}
    </section>`;
  }

  async #assign(race?: 'waiting'): Promise<void> {
    [this.#isBusy, this.#failure] = [true, undefined];
    this.requestUpdate();
    try {
      const assignment = await this.#store(race);
      go(classAddress('assignment', assignment.id));
      if (!relay.limits || !hostKey()) return;
      const shared = sharingOf(assignmentHolder(assignment)).share();
      // At once, since a browser fills the screen only just after a click.
      if (race) Object.assign(new RaceScreen(), { which: assignment.id }).open();
      await shared;
    } catch (error) {
      this.#failure = explain(error);
    } finally {
      this.#isBusy = false;
      this.requestUpdate();
    }
  }

  async #store(race?: 'waiting'): Promise<Assignment> {
    if (intake.isBusy) throw refusal('stillReading');
    // Its pictures must be on the disk too.
    await library.settle();
    if (this.#classId === NEW) {
      const group = { id: newId(), merged: [], ...this.#form.read() };
      await classroom.store('classes', group.id, () => group);
      this.#classId = group.id;
    }
    const { editor, project } = this;
    let id = newMark();
    while (classroom.assignment(id)) id = newMark();
    const game = { id: editor.id, mark: project.mark };
    const way = asWay(this.#chosen);
    const assignment = toAssignment(project, {
      id,
      classId: this.#classId,
      game,
      way,
      ...(race && { race }),
    });
    await classroom.store('assignments', id, () => assignment);
    return assignment;
  }
}

import type { Options } from '../../player/index.js';
import type { Card, Project, Row, Side } from '../project.js';
import { applyStep, stepBetween, type Step } from './steps.js';

const MAX_UNDO = 100;

/** All that is stored of a game. It is never changed in place, so a saved one is known at once. */
export interface GameState {
  project: Project;
  past: Step[];
  future: Step[];
  isDeleted: boolean;
}

export const stateOf = (project: Project): GameState => ({
  project,
  past: [],
  future: [],
  isDeleted: false,
});

/** One game of the library, with its history. */
export class Editor {
  id: string;
  #state: GameState;
  readonly #changed: () => void;
  /** The run of changes that is under way, and the project before it. */
  #run?: { name: unknown; before: Project };

  constructor(id: string, state: GameState, changed: () => void) {
    this.id = id;
    this.#state = state;
    this.#changed = changed;
  }

  get state(): GameState {
    return this.#state;
  }

  get project(): Project {
    return this.#state.project;
  }

  /** @param run Changes in a row that share this, such as the letters of a word, are one step. */
  change(part: Partial<Project>, run?: unknown): void {
    const { project: now, past } = this.#state;
    const goesOn = run !== undefined && run === this.#run?.name;
    if (!goesOn) this.#run = { name: run, before: now };
    const project = { ...now, ...part };
    const earlier = goesOn ? past.slice(0, -1) : past.slice(1 - MAX_UNDO);
    this.#set({ project, past: [...earlier, stepBetween(project, this.#run!.before)], future: [] });
  }

  changeRow(id: string, change: (row: Row) => Partial<Row>, run?: unknown): void {
    const rows = [...this.project.rows];
    const at = rows.findIndex((row) => row.id === id);
    if (at < 0) return;
    rows[at] = { ...rows[at]!, ...change(rows[at]!) };
    this.change({ rows }, run);
  }

  /** Nothing for a row that has been removed. */
  cardOf(id: string, side: Side): Card | undefined {
    return this.project.rows.find((row) => row.id === id)?.[side];
  }

  changeCard(id: string, side: Side, part: Card, run?: unknown): void {
    this.changeRow(id, (row) => ({ [side]: { ...row[side], ...part } }), run);
  }

  changeOptions(part: Options, run?: unknown): void {
    this.change({ options: { ...this.project.options, ...part } }, run);
  }

  /** For what has happened outside the game's screens, and so is not for Undo to take back. */
  note(part: Pick<Project, 'link' | 'group'>): void {
    this.endRun();
    this.#set({ project: { ...this.project, ...part } });
  }

  /** The next change is a step of its own, also if it is to the same field. */
  endRun(): void {
    this.#run = undefined;
  }

  /** A job goes on, wherever the focus goes. */
  endTyping(): void {
    if (typeof this.#run?.name === 'string') this.endRun();
  }

  undo(): void {
    this.#travel('past', 'future');
  }

  redo(): void {
    this.#travel('future', 'past');
  }

  setDeleted(isDeleted: boolean): void {
    this.#set({ isDeleted });
  }

  /** Takes what another tab has stored. */
  adopt(state: GameState): void {
    this.endRun();
    this.#state = state;
  }

  #travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = this.#state;
    const step = state[from].at(-1);
    if (!step) return;
    this.endRun();
    const project = applyStep(state.project, step);
    const back = stepBetween(project, state.project);
    this.#set({ project, [from]: state[from].slice(0, -1), [to]: [...state[to], back] });
  }

  #set(part: Partial<GameState>): void {
    this.#state = { ...this.#state, ...part };
    this.#changed();
  }
}

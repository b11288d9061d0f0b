import type { Project, Row } from '../project.js';
import type { Options } from '../options.js';

const MAX_UNDO = 100;

export const emptyGame: Project = { rows: [], options: {} };

/** Holds the game and its history, and fires `change`. */
export class Editor extends EventTarget {
  game = emptyGame;
  /** What has just happened, in words. */
  status = '';

  #past: Project[] = [];
  #future: Project[] = [];
  #step?: unknown;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that share a `step`, such as the letters of a word, are undone together. */
  change(
    part: Partial<Project>,
    { status = '', step }: { status?: string; step?: unknown } = {},
  ): void {
    if (step === undefined || step !== this.#step) {
      this.#past = [...this.#past.slice(1 - MAX_UNDO), this.game];
    }
    this.#step = step;
    this.#future = [];
    this.show({ ...this.game, ...part }, status);
  }

  changeRow(id: number, change: (row: Row) => Partial<Row>, step?: string): void {
    const rows = this.game.rows.map((row) => (row.id === id ? { ...row, ...change(row) } : row));
    this.change({ rows }, { step: step && `${id} ${step}` });
  }

  changeOptions(options: Options): void {
    const step = Object.keys(options).join();
    this.change({ options: { ...this.game.options, ...options } }, { step });
  }

  undo(): void {
    this.#travel(this.#past, this.#future, 'Undone.');
  }

  redo(): void {
    this.#travel(this.#future, this.#past, 'Redone.');
  }

  /** Sets the game and leaves the history alone. */
  show(game: Project, status = ''): void {
    this.game = game;
    this.status = status;
    this.dispatchEvent(new Event('change'));
  }

  #travel(from: Project[], to: Project[], status: string): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.game);
    this.#step = undefined;
    this.show(game, status);
  }
}

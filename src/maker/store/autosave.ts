import type { Project } from '../project.js';
import { Draft, type Obstacle } from './draft.js';
import type { Editor } from './editor.js';

const PAUSE = 300;

/** Keeps the editor's game in the draft, and fires `change` when it has news of that. */
export class Autosave extends EventTarget {
  obstacle?: Obstacle;

  readonly #editor: Editor;
  readonly #draft = new Draft();
  #saved?: Project;
  #timer?: number;
  #writing = Promise.resolve();

  constructor(editor: Editor) {
    super();
    this.#editor = editor;
  }

  get isSaved(): boolean {
    return this.#saved === this.#editor.game;
  }

  async start(): Promise<void> {
    const found = await this.#draft.load();
    if (typeof found === 'string') this.obstacle = found;
    else if (found) this.#editor.show(found);
    this.#saved = this.#editor.game;

    this.#editor.addEventListener('change', () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#save(), PAUSE);
    });
    // A phone may drop a hidden tab with no further warning.
    document.addEventListener('visibilitychange', () => this.#save());
    addEventListener('beforeunload', (event) => {
      if (this.isSaved) return;
      this.#save();
      event.preventDefault();
    });
  }

  async takeOver(): Promise<void> {
    await this.#draft.takeOver();
    this.#saved = undefined;
    this.#save();
  }

  #save(): void {
    this.#writing = this.#writing.then(async () => {
      if (this.isSaved) return;
      const { game } = this.#editor;
      this.obstacle = await this.#draft.save(game);
      if (!this.obstacle) this.#saved = game;
      this.dispatchEvent(new Event('change'));
    });
  }
}

import { classroom } from '../classroom/classroom.js';
import { adoptCodes } from '../classroom/earlier.js';
import { restoreClasses } from '../classroom/restoring.js';
import { news } from '../news.js';
import { toProject, toRow } from '../project.js';
import { writeMedia } from '../store/database.js';
import { keeping } from '../store/keeping.js';
import { library } from '../store/library.js';
import { t, titleOf } from '../words/index.js';
import type { Work } from './intake.js';
import { Stock } from './stock.js';
import { takeMedia, type FoundGame, type Reopened } from './taking.js';

/** The games that one drop or choice of files brings. Each is stored before the next is read. */
export class Arrivals {
  readonly #ids: string[] = [];
  #added = 0;
  #known = 0;
  #placed = 0;
  #unsaved = 0;
  #assignments = 0;

  /** The id of the game, if just one came. */
  get only(): string | undefined {
    return this.#ids.length === 1 &&
      this.#added + this.#known + this.#unsaved === 1 &&
      !this.#assignments
      ? this.#ids[0]
      : undefined;
  }

  get summary(): string {
    const parts = [
      this.#added && t('gamesAdded', { count: this.#added }),
      this.#known && t('gamesKnown', { count: this.#known }),
      this.#assignments && t('assignmentsAdded', { count: this.#assignments }),
      this.#placed && t('placed', { count: this.#placed }),
    ];
    return parts.filter(Boolean).join(' ') || (this.#unsaved ? t('notSaved') : '');
  }

  /** A file brings only the games that the library does not have as they are. */
  async take(
    path: string,
    { games, isBackup, isDamaged, classes }: Reopened,
    work: Work,
  ): Promise<void> {
    const stock = new Stock();
    await stock.read(games.map(({ project }) => project));
    const before = this.#added + this.#known;
    const backedUp: string[] = [];
    let isFull = false;
    const know = (id: string): void => {
      this.#known++;
      if (!isBackup) this.#ids.push(id);
    };
    const add = async (game: FoundGame): Promise<void> => {
      // The rest are safe in their file, and would only fill the memory.
      if (isFull) return;
      // If they cannot move, they stay in their game until they can.
      const hasMoved = await adoptCodes(game).then(
        () => true,
        () => false,
      );
      if (hasMoved) game = { ...game, project: { ...game.project, codes: [] } };
      const same = stock.find(game.project) ?? (await stock.relink(game.project));
      // Its files are read only to learn whether this is a backup of it.
      if (same && (!same.revision || isDamaged || keeping.covers(same.revision)))
        return void (same.revision && know(same.id));
      const taken = await takeMedia(game, isBackup);
      const { project, media, lost } = taken;
      const isSafe = isBackup && !isDamaged && taken.isComplete;
      if (lost) news.notice(titleOf(project.options), t('mediaDamaged', { number: lost }));
      if (!same) this.#placed += await stock.mend(taken);
      const had = same ?? stock.find(project);
      if (had) {
        // A game that is only in memory is not added again, and does not count as had.
        if (!had.revision) return void (isFull = library.obstacle === 'full');
        if (isSafe && !had.isPart) backedUp.push(had.revision);
        return know(had.id);
      }
      const { id, revision } = await library.put(stock.toldApart(project), media);
      this.#ids.push(id);
      if (!library.isStored(id)) return void (isFull = library.obstacle === 'full');
      this.#added++;
      if (isSafe) backedUp.push(revision);
    };
    const items = games.map((game) => ({ game, path, name: titleOf(game.project.options) }));
    // The newest is first in a backup, and must be added last to stay so.
    if (isBackup) await work.each(items.reverse(), ({ game }) => add(game));
    else await add(games[0]!);
    if (classes && !work.signal.aborted) await this.#takeClasses(classes);
    if (backedUp.length) keeping.restored(backedUp);
    const unsaved = games.length - (this.#added + this.#known - before);
    if (unsaved) news.notice(path, t('gamesUnsaved', { number: unsaved }));
    this.#unsaved += unsaved;
  }

  async #takeClasses(found: NonNullable<Reopened['classes']>): Promise<void> {
    const wasEmpty = await classroom.ready().then(() => !classroom.revision);
    for (const { editions, options } of found.assignments) {
      const rows = editions.flatMap(({ pairs }) => pairs.map(toRow));
      const { media } = await takeMedia(
        { project: toProject({ rows, options }), find: found.find },
        true,
      );
      if (media.size) await writeMedia(media);
    }
    this.#assignments += await restoreClasses(found);
    if (wasEmpty && classroom.revision) keeping.restored([classroom.revision]);
  }
}

import { classroom } from '../classroom/classroom.js';
import { Meter } from '../meter.js';
import { news } from '../news.js';
import { BackupWriter } from '../output/backup.js';
import { keeping } from '../store/keeping.js';
import { library } from '../store/library.js';
import { explain, fileSize, refusal, t } from '../words/index.js';

/** Of the backup that is being made. */
let stop: AbortController | undefined;

export const packing = new Meter(() => stop?.abort());

export function handOver(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the address only once its own question is answered.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
  news.tell(t('made', { name: file.name, size: fileSize(file.size) }));
}

async function pack(signal: AbortSignal): Promise<void> {
  await library.settle();
  const writer = new BackupWriter();
  const all = library.games.filter(({ isDeleted }) => !isDeleted);
  const games: { name: string; revision?: string }[] = [];
  for (const { id, title } of all) {
    if (signal.aborted) return;
    const name = title || t('untitled');
    if (!games.length) packing.show(name, 0, all.length);
    const game = await library.read(id);
    if (!game) news.notice(name, t('notInBackup'));
    else {
      writer.addGame(game.project);
      games.push({ name, revision: game.revision });
    }
  }
  // Where nothing can be stored there are no classes either, and the games must still get out.
  await classroom
    .ready()
    .catch(() => library.obstacle || news.notice(t('results'), t('notInBackup')));
  const { classes, assignments, revision } = classroom;
  if (!games.length && !revision) throw refusal('noGames');
  writer.endIndex();
  if (revision && !(await writer.addClasses({ classes, assignments })))
    news.notice(t('results'), t('mediaLost'));
  for (const [place, { name }] of games.entries()) {
    packing.show(name, place, games.length);
    if (!(await writer.addFilesOf(place))) news.notice(name, t('mediaLost'));
    if (signal.aborted) return;
  }
  handOver(writer.end());
  keeping.backedUp([...games, { revision }].flatMap(({ revision }) => revision ?? []));
}

/** Downloads every game, saved or not, and every class. */
export async function backUp(): Promise<void> {
  if (stop) return;
  stop = new AbortController();
  await pack(stop.signal).catch((error) => news.notice(t('backUp'), explain(error)));
  stop = undefined;
  packing.end();
}

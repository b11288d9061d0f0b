import { news } from '../news.js';
import { backupZip, save } from '../output/downloads.js';
import { library } from '../store/library.js';
import { explain, fileSize, refusal, t, titleOf } from '../words/index.js';

let isPacking = false;

export function handOver(file: File): void {
  save(file);
  news.tell(t('made', { name: file.name, size: fileSize(file.size) }));
}

/** Downloads every game, saved or not. */
export async function backUp(): Promise<void> {
  if (isPacking) return;
  isPacking = true;
  try {
    const games = [];
    for (const { id, title } of library.games.filter(({ isDeleted }) => !isDeleted)) {
      const editor = await library.open(id);
      if (editor) games.push(editor.project);
      else news.notice(title || t('untitled'), t('notInBackup'));
    }
    if (!games.length) throw refusal('noGames');
    handOver(
      await backupZip(games, ({ options }) => news.notice(titleOf(options), t('mediaLost'))),
    );
  } catch (error) {
    news.notice(t('backUp'), explain(error));
  }
  isPacking = false;
}

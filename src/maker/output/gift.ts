// Several games in one file for a colleague. It is a backup that holds nothing but them.
import { giftOf } from '../private.js';
import type { Project } from '../project.js';
import { refusal, t } from '../words/index.js';
import { BackupWriter } from './backup.js';
import { withBareSounds } from './published.js';

export async function giftFile(games: Project[], stop: AbortSignal): Promise<File> {
  const writer = new BackupWriter();
  for (const game of games) writer.addGame(await withBareSounds(giftOf(game), stop));
  writer.endIndex();
  for (const place of games.keys()) {
    stop.throwIfAborted();
    if (!(await writer.addFilesOf(place))) throw refusal('mediaLost');
  }
  return writer.end(t('giftFile'));
}

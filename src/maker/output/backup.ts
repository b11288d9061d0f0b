// Writes a backup, one game at a time. See docs/formats.md.
import { strToU8 } from 'fflate';
import { mediaIn } from '../classroom/assignment.js';
import { CLASSES_FILES, writeClasses } from '../classroom/record.js';
import type { Classes } from '../classroom/types.js';
import { heldMedia, type Project } from '../project.js';
import {
  BACKUP_INDEX,
  INDEX_END,
  INDEX_START,
  spareName,
  writeWholeRecord,
} from '../store/backup.js';
import { peekBlob } from '../store/media.js';
import { t } from '../words/index.js';
import { datedName } from './names.js';
import { LargeZip } from './zip.js';

/** Takes all games first, and then the files of each, in the same order. */
export class BackupWriter {
  readonly #zip = new LargeZip();
  /** It comes first, since it is what a backup is known by. */
  readonly #index = this.#zip.addText(BACKUP_INDEX);
  readonly #games: { record: string; media: string[] }[] = [];
  /** Whether each picture and sound so far could be read. */
  readonly #media = new Map<string, boolean>();

  addGame(game: Project): void {
    const record = writeWholeRecord(game);
    this.#index((this.#games.length ? ',' : INDEX_START) + record);
    this.#games.push({ record, media: heldMedia(game) });
  }

  /** After the last game. */
  endIndex(): void {
    this.#index((this.#games.length ? '' : INDEX_START) + INDEX_END, true);
  }

  /** Whatever can be read is added. Gives whether that was all. */
  addFilesOf(place: number): Promise<boolean> {
    const { record, media } = this.#games[place]!;
    this.#zip.addBytes(spareName(place), strToU8(record));
    return this.#addMedia(media);
  }

  /** Before the games' files, since a backup that is cut short loses its end. Gives whether all could be read. */
  addClasses(all: Classes): Promise<boolean> {
    const text = writeClasses(all);
    for (const name of CLASSES_FILES) this.#zip.addText(name)(text, true);
    return this.#addMedia(all.assignments.flatMap(mediaIn));
  }

  async #addMedia(media: string[]): Promise<boolean> {
    for (const address of media) {
      if (this.#media.has(address)) continue;
      const blob = await peekBlob(address);
      this.#media.set(address, !!blob && (await this.#zip.addBlob(address, blob)));
    }
    return media.every((address) => this.#media.get(address));
  }

  end(name = t('backupFile')): File {
    return this.#zip.end(`${datedName(name)}.zip`);
  }
}

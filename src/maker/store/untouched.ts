// A ready-made game, or the copy of a link, can be had again. It needs no backup until she changes it.
import { currentRoute } from '../route.js';
import { onUpdate } from '../updates.js';
import { keeping } from './keeping.js';
import { library } from './library.js';

const isUntouched = (id: string): boolean => library.find(id)?.state.past.length === 0;

function follow(): void {
  const { arriving } = keeping;
  // Such games come on the first screen, and a key on another must not cost a walk of the library.
  if (!arriving.size && (library.isSaved || currentRoute().screen !== 'library')) return;
  // What could not be stored may be from a damaged backup.
  if (library.obstacle) return arriving.clear();
  for (const { id, revision } of library.games) {
    if (!library.isStored(id) && isUntouched(id)) arriving.add(id);
    else if (arriving.delete(id) && isUntouched(id)) keeping.restored([revision]);
  }
}

export const spareUntouchedGames = (): unknown => onUpdate(follow);

// The search for pictures comes when it is first needed.
import { news } from '../news.js';
import { loadPart } from '../parts.js';
import type { Editor } from '../store/editor.js';
import { explain, t } from '../words/index.js';

export const loadFinding = (): Promise<typeof import('./finding/index.js')> =>
  loadPart('pictures', import('./finding/index.js'));

export async function openPictures(editor: Editor): Promise<void> {
  const screen = location.hash;
  try {
    const { PicturesDialog } = await loadFinding();
    // She may have pressed twice, or gone on, while it loaded.
    if (screen === location.hash && !document.querySelector('maker-pictures'))
      Object.assign(new PicturesDialog(), { editor }).open();
  } catch (error) {
    news.notice(t('findPictures'), explain(error));
  }
}

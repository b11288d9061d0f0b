// The search for pictures comes when it is first needed.
import { news } from '../news.js';
import { inTime } from '../request.js';
import type { Editor } from '../store/editor.js';
import { explain, refusal, t } from '../words/index.js';

export const loadFinding = (): Promise<typeof import('./finding/index.js')> =>
  inTime(import('./finding/index.js')).catch(() => {
    throw refusal('partFailed', { name: 'pictures' });
  });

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

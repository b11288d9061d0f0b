import { mediaIn } from './classroom/assignment.js';
import { classroom } from './classroom/classroom.js';
import { moveCodes } from './classroom/earlier.js';
import { migrateDraft } from './input/draft.js';
import { intake } from './input/intake.js';
import { keepForOffline } from './installing.js';
import { news } from './news.js';
import { isUploading } from './output/sharing.js';
import { addressOf, currentRoute, redirect } from './route.js';
import { keeping } from './store/keeping.js';
import { library } from './store/library.js';
import { spareUntouchedGames } from './store/untouched.js';
import { update } from './updates.js';
import { App } from './view/app.js';
import { Dock } from './view/dock.js';
import { watchIncoming } from './view/incoming.js';
import { loadEditing, withEditing } from './view/lazy.js';
import { GameList } from './view/library/games.js';
import { LibraryScreen } from './view/library/index.js';
import { defineAll } from './view/panel.js';
import { watchPresses } from './view/presses.js';
import { ReadyShelf } from './view/ready/index.js';
import { startLanguage, t, titleOf } from './words/index.js';

intake.review = async (...values) => (await loadEditing()).review(...values);

library.keptMedia = () => classroom.ready().then(() => classroom.assignments.flatMap(mediaIn));

library.onCopy = (editor, formerId) => {
  const title = titleOf(editor.project.options);
  editor.changeOptions({ heading: t('copyOf', { title }) });
  news.notice(title, t('becameCopy'));
  const route = currentRoute();
  if ('id' in route && route.id === formerId) redirect(addressOf(editor.id, route.screen));
};

addEventListener('hashchange', ({ oldURL }) => {
  // Back closes a dialog, and leaves its screen where it is.
  const dialog = document.querySelector('dialog');
  if (dialog) history.pushState(null, '', oldURL);
  dialog?.close();
  library.save();
  news.tell();
  update();
});

addEventListener('beforeunload', (event) => {
  if (library.isSaved && !intake.isBusy && !isUploading()) return;
  library.save();
  event.preventDefault();
  // Chrome asks only for this before version 119.
  event.returnValue = true;
});

async function start(): Promise<void> {
  keeping.start();
  await Promise.all([startLanguage(), library.start()]);
  await migrateDraft();
  document.getElementById('starting')!.remove();
  defineAll({ games: GameList, library: LibraryScreen, ready: ReadyShelf, dock: Dock, app: App });
  watchIncoming();
  watchPresses();
  spareUntouchedGames();
  // Once the first screen is drawn, and before she needs it.
  requestAnimationFrame(() => setTimeout(withEditing));
  // If the storage fails, the codes stay where they are, and the screens for classes say why.
  await classroom
    .ready()
    .then(moveCodes)
    .catch(() => {});
  keepForOffline();
}

start();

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
import { AddPanel } from './view/add.js';
import { App } from './view/app.js';
import { CardDialog } from './view/card-dialog.js';
import { CardsScreen } from './view/cards.js';
import { CropPanel } from './view/crop.js';
import { Dock } from './view/dock.js';
import { DownloadsPanel } from './view/downloads.js';
import { watchIncoming } from './view/incoming.js';
import { GameList } from './view/library/games.js';
import { LibraryScreen } from './view/library/index.js';
import { LinkPanel } from './view/link-panel.js';
import { RowList } from './view/list.js';
import { OptionsPanel } from './view/options.js';
import { PlayScreen } from './view/play.js';
import { Presenter } from './view/present.js';
import { watchPresses } from './view/presses.js';
import { Projector } from './view/projector.js';
import { ReadyShelf } from './view/ready/index.js';
import { Recorder } from './view/recorder.js';
import { review, ReviewDialog } from './view/review.js';
import { ShareScreen } from './view/share.js';
import { ShortLinkPanel } from './view/short-link.js';
import { startLanguage, t, titleOf } from './words/index.js';

const ELEMENTS = {
  add: AddPanel,
  card: CardDialog,
  cards: CardsScreen,
  crop: CropPanel,
  downloads: DownloadsPanel,
  games: GameList,
  library: LibraryScreen,
  link: LinkPanel,
  list: RowList,
  options: OptionsPanel,
  play: PlayScreen,
  present: Presenter,
  projector: Projector,
  ready: ReadyShelf,
  recorder: Recorder,
  review: ReviewDialog,
  'short-link': ShortLinkPanel,
  share: ShareScreen,
  dock: Dock,
  app: App,
};

intake.review = review;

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
  for (const [name, element] of Object.entries(ELEMENTS))
    customElements.define(`maker-${name}`, element);
  watchIncoming();
  watchPresses();
  spareUntouchedGames();
  // If the storage fails, the codes stay where they are, and the screens for classes say why.
  await classroom
    .ready()
    .then(moveCodes)
    .catch(() => {});
  keepForOffline();
}

start();

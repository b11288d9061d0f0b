// All that works on one game. The first screen is drawn before this is fetched.
import { AddPanel } from './add.js';
import { CardDialog } from './card-dialog.js';
import { CardsScreen } from './cards.js';
import { CropPanel } from './crop.js';
import { DownloadsPanel } from './downloads.js';
import { LinkPanel } from './link-panel.js';
import { RowList } from './list.js';
import { OptionsPanel } from './options.js';
import { defineAll } from './panel.js';
import { PlayScreen } from './play.js';
import { Presenter } from './present.js';
import { Projector } from './projector.js';
import { Recorder } from './recorder.js';
import { ReviewDialog } from './review.js';
import { ShareScreen } from './share.js';
import { ShortLinkPanel } from './short-link.js';

export { putOnCard } from './card-dialog.js';
export { review } from './review.js';
export { Presenter };

defineAll({
  add: AddPanel,
  card: CardDialog,
  cards: CardsScreen,
  crop: CropPanel,
  downloads: DownloadsPanel,
  link: LinkPanel,
  list: RowList,
  options: OptionsPanel,
  play: PlayScreen,
  present: Presenter,
  projector: Projector,
  recorder: Recorder,
  review: ReviewDialog,
  share: ShareScreen,
  'short-link': ShortLinkPanel,
});

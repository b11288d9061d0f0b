import { AddPanel } from './view/add.js';
import { DownloadsPanel } from './view/downloads.js';
import { OptionsPanel } from './view/options.js';
import { PairsPanel } from './view/pairs.js';
import { autosave } from './view/panel.js';
import { PreviewPanel } from './view/preview.js';
import { DraftPanel, StatusPanel } from './view/status.js';

const panels = {
  add: AddPanel,
  pairs: PairsPanel,
  options: OptionsPanel,
  preview: PreviewPanel,
  downloads: DownloadsPanel,
  draft: DraftPanel,
  status: StatusPanel,
};

// Nothing can be edited until the draft is read, so no edit is lost to it.
autosave.start().then(() => {
  for (const [name, panel] of Object.entries(panels)) customElements.define(`maker-${name}`, panel);
});

// Defines the elements that find a picture for a word.
import { defineAll } from '../panel.js';
import { CameraDialog } from './camera.js';
import { PicturesDialog } from './dialog.js';
import { LackingList } from './lacking.js';
import { EmojiSearch } from './search.js';

defineAll({
  camera: CameraDialog,
  emoji: EmojiSearch,
  lacking: LackingList,
  pictures: PicturesDialog,
});

export { photograph } from './camera.js';
export { PicturesDialog };

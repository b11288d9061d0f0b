import type { Words } from '../../i18n/words.js';
import type { GameKey } from '../words/game.js';
import type { PupilKey } from '../words/pupil.js';

export type PupilWords = Words<GameKey | PupilKey>;

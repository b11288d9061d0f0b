// Runs in the one-file game of an assignment.
import { readDownload } from '../download.js';
import { playAsPupil } from '../pupil/index.js';
import { gameEnglish } from '../words/game.js';
import { pupilEnglish } from '../words/pupil.js';

void playAsPupil(...readDownload({ ...gameEnglish, ...pupilEnglish }));

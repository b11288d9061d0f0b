// Runs in the SCORM 1.2 package, and reports to the learning system if there is one.
import { readDownload } from '../download.js';
import { isThrough, newProgress } from '../formats/progress.js';
import { browserKeeper, forgetful } from '../keeper.js';
import { findApi, succeeds } from '../scorm/api.js';
import { Attempt, scoreOf } from '../scorm/attempt.js';
import { showSession } from '../screen.js';
import { Session } from '../session.js';

const [handout, words] = readDownload();

function playIn(attempt?: Attempt): void {
  // Not the browser's storage: the next pupil at this computer would find the game there.
  const session = new Session(handout, attempt ?? forgetful);
  const isSent = (): boolean => !!attempt?.isSent;

  function warning(): string | undefined {
    if (attempt?.counts === false) return words('notCounted');
    return isSent() ? undefined : words('notConnected');
  }

  function verdict(): string {
    const score = scoreOf(session.progress);
    if (attempt?.counts === false) return words('notCounted');
    if (!isSent()) return words('scoreNotSent', { score });
    return words(attempt!.best > score ? 'bestStands' : 'scoreSent', {
      score,
      best: attempt!.best,
    });
  }

  // Whoever plays on after the last pair goes through the deck anew, for a better score.
  session.game.addEventListener('flip', () => {
    if (isThrough(session.progress) && !session.game.save()?.game.home)
      session.update(({ games }) => ({ ...newProgress(handout), games }));
  });
  showSession(session, words, { warning, verdict });
  if (!attempt) return;
  attempt.addEventListener('change', () => session.dispatchEvent(new Event('change')));
  document.addEventListener('visibilitychange', () => document.hidden && attempt.commit());
  // A page that is kept for the Back button may go on.
  addEventListener('pagehide', ({ persisted }) =>
    persisted ? attempt.commit() : attempt.finish(),
  );
}

const api = findApi();
if (api) playIn(succeeds(() => api.LMSInitialize('')) ? new Attempt(api, handout) : undefined);
else showSession(new Session(handout, browserKeeper(handout)), words);

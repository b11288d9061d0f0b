// Runs in the SCORM 1.2 package, and reports to the learning system if there is one.
import { readDownload } from '../download.js';
import { isThrough, scoreOf, withNewPass } from '../formats/progress.js';
import { browserKeeper, forgetful } from '../keeper.js';
import { findHost, succeeds } from '../scorm/api.js';
import { Attempt } from '../scorm/attempt.js';
import { showSession } from '../screen.js';
import { Session } from '../session.js';
import { downloadEnglish } from '../words/download.js';
import { gameEnglish } from '../words/game.js';

const [handout, words] = readDownload({ ...gameEnglish, ...downloadEnglish });
const GRADED = { isGraded: true };

function playIn(attempt?: Attempt): void {
  // Not the browser's storage: the next pupil at this computer would find the game there.
  const session = new Session(handout, attempt ?? forgetful, GRADED);

  function warning(): string | undefined {
    if (!attempt) return words('notConnected');
    if (attempt.unsentScore) return words('scoreKept', { score: attempt.unsentScore });
    if (!attempt.counts) return words('notCounted');
    return attempt.hasFailed ? words('notSentYet') : undefined;
  }

  function verdict(): string {
    const score = scoreOf(session.progress);
    if (!attempt) return words('scoreNotSent', { score });
    const { counts, isScoreSent, hasFailed, best } = attempt;
    if (!counts) return words('notCounted');
    if (!isScoreSent) return words(hasFailed ? 'scoreWaiting' : 'scoreSending', { score });
    return words(best > score ? 'bestStands' : 'scoreSent', { score, best });
  }

  // Whoever plays on after the last pair goes through the deck anew, for a better score.
  // Rounds see to that themselves.
  session.game.addEventListener('flip', () => {
    if (!session.hasRounds && isThrough(session.progress) && !session.game.save()?.game.home)
      session.update(withNewPass);
  });
  showSession(session, words, { warning, verdict });
  if (!attempt) return;
  attempt.addEventListener('change', () => session.dispatchEvent(new Event('change')));
  addEventListener('online', () => attempt.commitIfUp());
  document.addEventListener('visibilitychange', () => document.hidden && attempt.commit());
  // A page that is kept for the Back button may go on.
  addEventListener('pagehide', ({ persisted }) =>
    persisted ? attempt.commit() : attempt.finish(),
  );
}

const host = findHost();
if (!host) showSession(new Session(handout, browserKeeper(handout), GRADED), words);
else if (succeeds(() => host.API.LMSInitialize(''))) playIn(new Attempt(host, handout, words));
else playIn();

import type { Words } from '../i18n/words.js';
import { endingOf, scoreOf, type Feature, type Game } from '../memory/authoring.js';
import type { Key } from './english.js';
import type { Session } from './session.js';

/** One player clears it from memory, so that another can try on the same terms. */
const isFair = ({ rules, preview, deal }: Game): boolean =>
  rules.players === 1 && !rules.faceUp && preview === 'none' && !deal.home;

/** Adds "Beat my 23 tries" to the ending of a finished game. Its pack comes during play. */
export const challengeOffer = (session: Session, fragment: string, words: Words<Key>): Feature => ({
  name: 'challenge-offer',
  create({ game: element }) {
    let send: ((game: Game) => void) | undefined;
    let isAsked = false;

    async function prepare(): Promise<void> {
      isAsked = true;
      send = await (await import('./send-challenge.js')).challengeSender(session.handout, fragment);
      element.requestUpdate();
    }

    return {
      onEvent(_, { game }) {
        // With no network there is nobody to send it to.
        if (!isAsked && game.picks.length > 1 && isFair(game)) prepare().catch(() => {});
      },
      render: {
        action({ game }) {
          const isDone = endingOf(game) === 'cleared' && (!session.hasRounds || session.isFinished);
          if (!send || !isDone || !isFair(game) || session.game.calm) return undefined;
          const label = words('beatMe', { count: scoreOf(game) });
          return { name: 'challenge', label, rank: -2, act: () => send!(game) };
        },
      },
    };
  },
});

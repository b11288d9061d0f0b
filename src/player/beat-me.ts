import { html } from 'lit/html.js';
import type { Words } from '../i18n/words.js';
import { endingOf, pairsOn, scoreOf, type Feature, type Game } from '../memory/authoring.js';
import { Dialog } from './dialog.js';
import type { Key } from './english.js';
import { writeChallenge } from './formats/challenge.js';
import { addressIn } from './formats/fragment.js';
import { linkField, passOn } from './pass-on.js';
import type { Session } from './session.js';

/** One player has cleared it from memory, so that another can try on the same terms. */
const isFair = (game: Game): boolean =>
  endingOf(game) === 'cleared' &&
  game.rules.players === 1 &&
  !game.rules.faceUp &&
  game.preview === 'none' &&
  !game.deal.home;

function openOffer(game: Game, session: Session, fragment: string, words: Words<Key>): void {
  const { board, tiles } = game.deal;
  const [tries, pairs] = [scoreOf(game), pairsOn(game.deal)];
  const each = tiles.length / pairs.length;
  const laid = tiles.map(({ pair, side }) => pairs.indexOf(pair) * each + side);
  const data = writeChallenge({ ...board, tries, pairs, tiles: laid }, session.handout);
  const address = addressIn(location.href, { game: fragment, purpose: 'beat', data });
  const text = words('beatMe', { count: tries });
  const dialog = new Dialog(text, words('close'));
  function draw(news: string): void {
    dialog.draw(
      html`<h2>${text}</h2>
        ${linkField(address, text)}
        <p role="status" .textContent=${news}></p>`,
      passOn({ address, text, onCopy: draw }, words),
    );
  }
  draw(words('beatHint'));
  dialog.open();
}

/**
 * Adds "Beat my 23 tries" to the ending of a finished game.
 * @param fragment The `game` of a fragment that leads to these cards.
 */
export const challengeOffer = (session: Session, fragment: string, words: Words<Key>): Feature => ({
  name: 'challenge-offer',
  create: () => ({
    render: {
      action({ game }) {
        if (!isFair(game) || session.game.calm || (session.hasRounds && !session.isFinished))
          return undefined;
        const label = words('beatMe', { count: scoreOf(game) });
        const act = (): void => openOffer(game, session, fragment, words);
        return { name: 'challenge', label, rank: -2, act };
      },
    },
  }),
});

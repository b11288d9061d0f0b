import { pairsOn, scoreOf, type Game } from '../memory/authoring.js';
import { writeChallenge } from './formats/challenge.js';
import { addressIn } from './formats/fragment.js';
import type { Handout } from './handout.js';
import { linkWords } from './link-words.js';
import { passOn } from './pass-on.js';

/**
 * Gives what shows the link to a cleared board.
 * @param fragment The `game` of a fragment that leads to these cards.
 */
export async function challengeSender(
  handout: Handout,
  fragment: string,
): Promise<(game: Game) => void> {
  const words = await linkWords();
  return (game) => {
    const { board, tiles } = game.deal;
    const [tries, pairs] = [scoreOf(game), pairsOn(game.deal)];
    const each = tiles.length / pairs.length;
    const laid = tiles.map(({ pair, side }) => pairs.indexOf(pair) * each + side);
    const data = writeChallenge({ ...board, tries, pairs, tiles: laid }, handout);
    const address = addressIn(location.href, { game: fragment, purpose: 'beat', data });
    const title = words('beatMe', { count: tries });
    const { scan } = handout.options;
    passOn({ title, text: title, hint: words('beatHint'), address, scan }, words);
  };
}

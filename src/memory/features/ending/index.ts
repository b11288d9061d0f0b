import { element } from '../../../shared/dom.js';
import { endingOf, type Game } from '../../engine/rules.js';
import { describeEnding, type View } from '../../view.js';
import type { Feature, Kit } from '../feature.js';
import { drawRecap } from './recap.js';

export { styles } from './styles.js';

export const messages = { hooray: 'You did it!', recap: 'The pairs' };

const CONFETTI = 24;

/** Stars reward memory, not luck, so they go by slips. */
function starsOf({ slips, deal }: Game): number {
  if (slips > deal.board.pairs) return 1;
  return slips > deal.board.pairs / 4 ? 2 : 3;
}

/** Each piece has a way of its own, by the golden angle. */
const drawConfetti = (): HTMLElement[] =>
  Array.from({ length: CONFETTI }, (_, piece) =>
    element('i', { style: `--_angle:${piece * 137.5}deg;--_reach:${3 + (piece % 5)}em` }),
  );

/** The celebration at the end of a game, and a recap of its pairs. */
export function create({ host, words, justEnded }: Kit<typeof messages>): Feature {
  /** What the nodes were drawn from. They last, so that nothing in them starts over. */
  let drawn: {
    game: Game;
    lang: string;
    setup: View['setup'];
    cheer: HTMLElement;
    recap?: HTMLElement;
  };
  let scrollTimer: number;

  function drawCheer(view: View): HTMLElement {
    const own = describeEnding(view).stars;
    const stars = own ?? starsOf(view.game);
    const signs = [1, 2, 3].map((star) =>
      element('span', { class: star <= stars ? 'won' : undefined }, star <= stars ? '★' : '☆'),
    );
    const confetti = stars && endingOf(view.game) === 'cleared' ? drawConfetti() : [];
    return element(
      'div',
      { class: 'cheer' },
      element('span', { class: 'stars', 'aria-hidden': 'true' }, ...signs),
      element('span', { class: 'confetti' }, ...confetti),
      // An ending with stars of its own has a headline of its own.
      ...(own === undefined ? [' ', element('b', {}, words.text('hooray'))] : []),
    );
  }

  /** Only for someone who is looking at the game: the clock and the computer end games too. */
  function bringIntoView(): void {
    const view = host.ownerDocument.defaultView;
    const { top, bottom } = host.getBoundingClientRect();
    if (!view || bottom <= 0 || top >= view.innerHeight) return;
    const still = view.matchMedia('(prefers-reduced-motion: reduce)').matches;
    host.renderRoot
      .querySelector('.panel')
      ?.scrollIntoView({ block: 'nearest', behavior: still ? 'auto' : 'smooth' });
  }

  function draw(view: View): typeof drawn {
    const { game, setup } = view;
    if (drawn?.game === game && drawn.setup === setup && drawn.lang === words.lang) return drawn;
    // A finished game that is resumed must not move the page. By then the board has made room.
    if (game === justEnded() && game !== drawn?.game) scrollTimer = setTimeout(bringIntoView, 100);
    const recap = drawRecap(view, words.text('recap'));
    return (drawn = { game, setup, lang: words.lang, cheer: drawCheer(view), recap });
  }

  return {
    stop: () => clearTimeout(scrollTimer),
    render: { cheer: (view) => draw(view).cheer, afterword: (view) => draw(view).recap },
  };
}

import { element } from '../../../shared/dom.js';
import { endingOf, type Game } from '../../engine/rules.js';
import { lastPlaced, type View } from '../../view.js';
import type { Feature, Kit } from '../feature.js';
import { drawRecap } from './recap.js';

export { styles } from './styles.js';

export const messages = { hooray: 'You did it!', recap: 'The pairs' };

const CONFETTI = 24;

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

  function drawCheer(view: View): HTMLElement {
    const confetti = endingOf(view.game) === 'cleared' ? drawConfetti() : [];
    // A contest and a timeout have a headline of their own.
    const headline = lastPlaced(view, 'ending') ? [] : [element('b', {}, words.text('hooray'))];
    return element('span', { class: 'cheer' }, ' ', ...headline, ...confetti);
  }

  /** Only for someone who is looking at the game: the clock and the computer end games too. */
  async function bringIntoView(): Promise<void> {
    // By then the board has made room.
    await new Promise(requestAnimationFrame);
    const view = host.ownerDocument.defaultView;
    const { top, bottom } = host.getBoundingClientRect();
    if (!view || bottom <= 0 || top >= view.innerHeight) return;
    const still = view.matchMedia('(prefers-reduced-motion: reduce)').matches;
    const panel = host.renderRoot.querySelector('.panel');
    // On a very short screen the panel itself scrolls. The ending and the buttons are at its foot.
    panel?.scrollTo(0, panel.scrollHeight);
    panel?.scrollIntoView({ block: 'nearest', behavior: still ? 'auto' : 'smooth' });
  }

  /** Tells the style sheet how high the panel is without its recap. */
  function measureRest(): void {
    const recap = drawn?.recap;
    const panel = recap?.isConnected && recap.closest<HTMLElement>('.beside > .panel');
    if (!panel) return;
    // With no least height, the panel is as high as what is in it.
    panel.style.minHeight = '0';
    const rest = panel.scrollHeight + panel.offsetHeight - panel.clientHeight - recap.offsetHeight;
    panel.style.minHeight = '';
    recap.style.setProperty('--_rest', `${rest + 1}px`);
  }

  host.addController({ hostUpdated: measureRest });

  function draw(view: View): typeof drawn {
    const { game, setup } = view;
    if (drawn?.game === game && drawn.setup === setup && drawn.lang === words.lang) return drawn;
    // A finished game that is resumed must not move the page.
    if (game === justEnded() && game !== drawn?.game) void bringIntoView();
    const recap = drawRecap(view, words.text('recap'));
    return (drawn = { game, setup, lang: words.lang, cheer: drawCheer(view), recap });
  }

  return {
    render: { cheer: (view) => draw(view).cheer, afterword: (view) => draw(view).recap },
  };
}

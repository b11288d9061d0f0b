import { element, set } from '../../../shared/dom.js';
import { endingOf, type Game } from '../../engine/rules.js';
import { describeEnding, type View } from '../../view.js';
import type { Feature, Kit } from '../feature.js';
import type { messages } from './messages.js';
import { drawRecap, hardPairs } from './recap.js';
import { describeClearing } from './verdict.js';

export { messages } from './messages.js';
export { styles } from './styles.js';

const CONFETTI = 24;

/** Each piece has a way of its own, by the golden angle. */
const drawConfetti = (): HTMLElement[] =>
  Array.from({ length: CONFETTI }, (_, piece) =>
    element('i', { style: `--_angle:${piece * 137.5}deg;--_reach:${3 + (piece % 5)}em` }),
  );

const drawStars = (count: number): HTMLElement =>
  element('b', { class: 'stars', 'aria-hidden': 'true' }, '★'.repeat(count).padEnd(3, '☆'));

/** The celebration at the end of a game, and a recap of its pairs. */
export function create({ host, words, controller, justEnded }: Kit<typeof messages>): Feature {
  /** What the nodes were drawn from. They last, so that nothing in them starts over. */
  let drawn: {
    game: Game;
    lang: string;
    setup: View['setup'];
    cheer: HTMLElement;
    recap?: HTMLElement;
    isHard: boolean;
  };
  const practise = element('button', { type: 'button', class: 'button', part: 'button practise' });
  // The second click of a double click on the last tile is not a press.
  practise.onclick = ({ detail }) => detail < 2 && controller.practise();

  function drawCheer(view: View): HTMLElement {
    const confetti = endingOf(view.game) === 'cleared' ? drawConfetti() : [];
    const { stars, hooray } = describeEnding(view);
    const rating = stars === undefined ? [] : [drawStars(stars)];
    const headline = hooray ? [element('b', {}, hooray)] : [];
    const cheer = element('span', { class: 'cheer' }, ' ', ...headline, ...confetti);
    return element('div', { class: 'celebration' }, ...rating, cheer);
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
    const hard = hardPairs(view);
    const recap = drawRecap(view, hard, words);
    const isHard = hard.size > 0;
    return (drawn = { game, setup, lang: words.lang, cheer: drawCheer(view), recap, isHard });
  }

  return {
    render: {
      ending: (view) => describeClearing(view, words),
      cheer: (view) => draw(view).cheer,
      afterword: (view) => draw(view).recap,
      button: (view) =>
        endingOf(view.game) && draw(view).isHard
          ? set(practise, { text: words.text('practise') })
          : undefined,
    },
  };
}

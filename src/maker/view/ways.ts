// The named ways to play. Each is a few options, all of which can also be set one by one.
import { html, svg, type TemplateResult } from 'lit';
import type { Options } from '../../player/index.js';
import { say, t, type Key } from '../words/index.js';

const PLAIN: Options = { 'face-up': '', sides: '', players: '', calm: '' };

interface Way {
  name: Key;
  hint: Key;
  options: Options;
  /** Two rows of tiles: a back of the first side or the second, a face, a player's mark, a gap. */
  picture: string;
}

/** Of two that fit a game's options, the later is the one in force. */
const WAYS: Way[] = [
  { name: 'wayMemory', hint: 'wayMemoryHint', options: {}, picture: 'afaaaafa' },
  {
    name: 'wayQuestions',
    hint: 'wayQuestionsHint',
    options: { sides: 'true' },
    picture: 'afbbaabf',
  },
  {
    name: 'wayFaceUp',
    hint: 'wayFaceUpHint',
    options: { 'face-up': 'true', sides: 'true' },
    picture: 'ffffffff',
  },
  {
    name: 'wayTeams',
    hint: 'wayTeamsHint',
    options: { players: '2' },
    picture: '1aa2a12a',
  },
  {
    name: 'wayCalm',
    hint: 'wayCalmHint',
    options: { calm: 'true' },
    picture: ' af  fa ',
  },
];

function wayOf({ calm, players, 'face-up': faceUp, sides }: Options): Way {
  const fits = [true, sides, faceUp, players, calm];
  return WAYS[fits.map(Boolean).lastIndexOf(true)]!;
}

function drawTile(kind: string, at: number): unknown {
  const [x, y] = [(at % 4) * 12 + 1, Math.floor(at / 4) * 12 + 1];
  const mark = { f: 'M3 5h4', 1: 'M5 5h.01', 2: 'M5 5h.01' }[kind];
  return svg`<g class="mini-${kind.trim() || 'gap'}" transform="translate(${x} ${y})">
    <rect width="10" height="10" rx="2" /><path d=${mark ?? ''} />
  </g>`;
}

/** @param isAlone Leaves out the way for teams. */
export function ways(
  options: Options,
  set: (part: Options) => void,
  isAlone = false,
): TemplateResult {
  const now = wayOf(options);
  const offered = WAYS.filter((way) => !(isAlone && way.options.players));
  const choose = (way: Way): void => set({ ...PLAIN, ...way.options });
  const choice = (way: Way): TemplateResult =>
    html`<button
      id=${way.name}
      class="way"
      aria-pressed=${way === now}
      @click=${() => way === now || choose(way)}
    >
      <svg viewBox="0 0 48 24" aria-hidden="true">${[...way.picture].map(drawTile)}</svg>
      <b>${say(way.name)}</b>
    </button>`;
  return html`<div class="ways" role="group" aria-label=${t('ways')}>${offered.map(choice)}</div>
    <p class="hint">${say(now.hint)}</p>`;
}

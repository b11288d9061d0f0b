// Plays the deal of someone's challenge.
import { html } from 'lit/html.js';
import { endingOf, newGame, scoreOf, tileOf } from '../memory/authoring.js';
import type { Feature, Game, Play } from '../memory/authoring.js';
import { seeded } from '../shared/random.js';
import { playAlone, playPart } from './alone.js';
import { linkWords, type LinkKey, type LinkWords } from './link-words.js';
import { readChallenge, type Challenge } from './formats/challenge.js';
import type { Handout } from './handout.js';
import type { Source } from './source.js';

/** Everyone plays it alone, hidden, and as one board. */
const TERMS = {
  rounds: '',
  size: '',
  seed: '',
  players: '',
  opponent: '',
  preview: '',
  switch: '',
  'face-up': '',
};

/** A game of just that board. With a mark of its own, it leaves the progress in the whole game alone. */
function handoutFor(challenge: Challenge, { edition, options, pairs }: Handout): Handout {
  const mark = seeded(JSON.stringify(challenge))(2 ** 24).toString(16);
  return {
    mark: mark.padStart(6, '0'),
    edition,
    options: { ...options, ...TERMS },
    pairs: challenge.pairs.map((pair) => pairs[pair]!),
  };
}

function gameOf({ columns, rows, pairs, tiles }: Challenge, { game, setup }: Play): Game {
  const each = tiles.length / pairs.length;
  const deal = {
    ...game.deal,
    board: { columns, rows, pairs: pairs.length },
    tiles: tiles.map((tile) => tileOf(setup.deck.keys, Math.floor(tile / each), tile % each)),
  };
  return newGame(deal, game.rules);
}

const challengeFeature = (challenge: Challenge, words: LinkWords): Feature => ({
  name: 'challenge',
  create() {
    const { tries: count } = challenge;
    function verdict(game: Game): LinkKey {
      if (endingOf(game) !== 'cleared' || scoreOf(game) > count) return 'beatNot';
      return scoreOf(game) < count ? 'beatWon' : 'beatTie';
    }
    // Start shuffles, and then it is another deal.
    const line = (look: string, game: Game, key: LinkKey): unknown =>
      game.deal.number
        ? undefined
        : html`<p class=${look} .textContent=${words(key, { count })}></p>`;
    return {
      resume: (fresh) => gameOf(challenge, fresh),
      render: {
        figure: ({ game }) => line('figure to-beat', game, 'toBeat'),
        afterword: ({ game }) => line('beaten', game, verdict(game)),
      },
    };
  },
  styles: '.beaten { font-size: 1.15em; font-weight: 700; }',
});

const FAILURES = { damaged: 'beatDamaged', newer: 'linkNewer', changed: 'beatChanged' } as const;

/** If its deal cannot be had, the game is played as usual, and says why. */
export async function playChallenge(source: Source, data: string): Promise<void> {
  const words = await linkWords();
  const challenge = readChallenge(data, source.handout);
  if (typeof challenge === 'string') return playAlone(source, words, words(FAILURES[challenge]));
  playPart(source, handoutFor(challenge, source.handout), words, {
    features: [challengeFeature(challenge, words)],
    link: html`<a id="wholeGame" href="#${source.fragment}">${words('wholeGame')}</a>`,
  });
}

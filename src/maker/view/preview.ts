import { nothing, render } from 'lit';
import type { MemoryGame } from '../../elements.js';
import { chooseLanguage } from '../../i18n/languages.js';
import { wordsIn } from '../../i18n/words.js';
import { dress, endingOf, gameEnglish, hasRounds, Trial, withMedia } from '../../player/index.js';
import type { Options } from '../../player/index.js';
import { deckOf, handoutOf, settle, type Deck } from '../deck.js';
import { intake } from '../input/intake.js';
import { fetchPlayerWords } from '../output/parts.js';
import { heldMedia, type Project } from '../project.js';
import { knownUrl, urlOf } from '../store/media.js';

/** The real game, played inside the maker. */
export class Preview {
  readonly game: MemoryGame = document.createElement('memory-game');
  /** The pairs on the board. */
  dealt = 0;

  readonly #onChange: () => void;
  readonly #trial = new Trial((key, values) => this.#words(key, values));
  /** The player's own, in the game's language. */
  #words = wordsIn('en', gameEnglish);
  #deck?: Deck;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.game.addEventListener('deal', ({ detail }) => {
      this.dealt = detail.pairs;
      onChange();
    });
    this.game.addEventListener('game-over', onChange);
  }

  /** @param terms Options that go before the game's own. */
  follow(project: Project, terms: Options = {}): void {
    // Each change of deck is a new deal, so it waits for the last photo.
    if (intake.progress && this.#deck) return;
    const { game } = this;
    const options = { ...settle(project), ...terms };
    const [back, lang] = [options['back-image'], options.lang || 'en'];
    if (back && !knownUrl(back)) urlOf(back).then((url) => url && this.#onChange());
    if (deckOf(project) !== this.#deck) void this.#deal(project);
    if (game.lang !== lang) void this.#translate(lang);
    game.features = hasRounds(options) ? this.#trial.features : undefined;
    dress(game, { ...options, lang, 'back-image': back && knownUrl(back) });
    render(hasRounds(options) && !this.#trial.isFinished ? nothing : endingOf(options), game);
  }

  /** If the words do not come, the few that the rounds show are English. */
  async #translate(lang: string): Promise<void> {
    const stop = new AbortController().signal;
    const words = await fetchPlayerWords({ options: { lang } }, stop).catch(() => undefined);
    if (this.game.lang !== lang) return;
    this.#words = wordsIn(chooseLanguage([lang]), gameEnglish, words);
    this.game.requestUpdate();
  }

  async #deal(project: Project): Promise<void> {
    const deck = (this.#deck = deckOf(project));
    await Promise.all(heldMedia(project).map(urlOf));
    if (deck !== this.#deck) return;
    // A picture that the browser has lost shows as one that failed to load.
    const locate = (address: string): string => knownUrl(address) ?? 'data:,';
    this.game.pairs = withMedia(handoutOf(project), locate).pairs;
    this.#onChange();
  }
}

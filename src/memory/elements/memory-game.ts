import { html, nothing, type CSSResult, type PropertyDeclarations } from 'lit';
import type { TemplateResult } from 'lit';
import type { Pair, PairInput } from '../../deck/types.js';
import { Translator } from '../../i18n/translator.js';
import { Announcer } from '../../shared/announcer.js';
import { cardStyles } from '../../shared/card.js';
import type { TypedListeners } from '../../shared/events.js';
import { Problem } from '../../shared/problem.js';
import { sharedStyles } from '../../shared/styles.js';
import type { MemoryMessages } from '../all-messages.js';
import { MemoryController } from '../controller.js';
import { endingOf } from '../engine/rules.js';
import type { GameEvent, MemoryGameEvents } from '../events.js';
import type { Feature } from '../feature.js';
import { english, importPack, type Words } from '../messages.js';
import { recordOf, type SavedGame } from '../record.js';
import { replay, takeScores } from '../replay.js';
import type { Play, Setup } from '../setup.js';
import type { GameState } from '../state.js';
import type { View } from '../view.js';
import { BoardView, renderPlaceholder } from './board.js';
import { boardStyles } from './board.styles.js';
import { CoverView } from './cover.js';
import { coverStyles } from './cover.styles.js';
import { FeatureRunner } from './feature-runner.js';
import { Fitting, type Fit } from './fitting.js';
import { FocusKeeper } from './focus.js';
import { OptionsElement } from './options-element.js';
import { renderAbsence, renderPanel } from './panel.js';
import { panelStyles } from './panel.styles.js';
import { Reporter } from './reporter.js';
import { roomStyles, rulers } from './room.js';
import { SetupLoader } from './setup-loader.js';
import { stageOf } from './stage.js';

/**
 * The card game Memory. Its deck comes from `pairs`, else `src`, else its children, else `deck`.
 *
 * @tagname memory-game
 *
 * @fires {MemoryGameEvents['deal']} deal - A board was dealt: `columns`, `rows`, `pairs` (a count), `seed`.
 * @fires {MemoryGameEvents['flip']} flip - A tile turned face up: `index`, `face`, `player`.
 * @fires {MemoryGameEvents['match']} match - A try found a pair: `indices`, `pair`, `player`, `score`.
 * @fires {MemoryGameEvents['miss']} miss - A try found no pair: `indices`, `faces`, `player`, `score`.
 * @fires {MemoryGameEvents['game-over']} game-over - The game ended: `reason` (`cleared`, `timeout` or `ended`), `score`, `misses`, `slips`, `par`, `seconds`, `players`, `results`.
 * @fires {MemoryGameEvents['state-change']} state-change - Anything changed: `state`.
 * @fires {MemoryGameEvents['game-error']} game-error - Input was refused: `code`, `message`.
 * @fires {MemoryGameEvents['game-warning']} game-warning - Something was guessed or left out: `code`, `message`.
 * @fires {MemoryGameEvents['xapi']} xapi - With the attribute `xapi`, there is something for a learning record store: `statement`.
 *
 * @slot ending - Shows on the card at the end of a game.
 * @slot controls - Shows beside Start and Next, and goes with them onto the ending's card.
 *
 * @csspart board - The grid of tiles.
 * @csspart tile - A tile. It is also `down`, `up` or `matched`.
 * @csspart down - A tile that is face down.
 * @csspart up - A tile that is face up.
 * @csspart matched - A tile whose pair is found.
 * @csspart back - A tile's back.
 * @csspart face - A tile's face.
 * @csspart badge - The one mark on a tile: its position, then its finder's shape, or else its pair's number or a tick.
 * @csspart panel - The panel, below the board or beside it.
 * @csspart heading - The heading.
 * @csspart progress - The pairs found, of all.
 * @csspart score - The number of tries.
 * @csspart timer - The clock.
 * @csspart status - The line that says "Awesome!" or "Try again", or what is wrong.
 * @csspart note - A found pair's note, or a text too long for its tile.
 * @csspart ending - The card at the end of a game.
 * @csspart recap - A list of pairs on a card: the hard ones, or all of them under "The pairs" and with `study`.
 * @csspart players - The list of players.
 * @csspart field - The field for typed positions.
 * @csspart button - Any button of the panel or of a card. It may also be one of the following.
 * @csspart start - The Start button.
 * @csspart next - The Next button.
 * @csspart undo - The button that brings back a game that Start or Next broke off.
 * @csspart previous - The button that goes back to a smaller board, with `persist`.
 * @csspart mute - The button that mutes the effects.
 * @csspart fullscreen - The button that fills the screen.
 * @csspart retry - The button that tries a failed request again.
 * @csspart replay - The button that plays a sound again.
 * @csspart practise - The button that deals the hard pairs again.
 * @csspart hint - The button that shows a partner, with `calm`.
 * @csspart leave - The button that leaves the game, with `scan="step"`.
 *
 * @cssprop {color} [--memory-accent=#0b7780] - The colour of the backs, the ending and its main button.
 * @cssprop {color} [--memory-highlight=#ffc53d] - The colour of the progress bar, the stars and a match.
 * @cssprop {color} [--memory-face=#fffaf0] - The colour of the faces. Their text turns black or white to suit.
 * @cssprop --memory-back - A colour or an image under the backs' pattern, in place of the accent, or of the playing cards' blue.
 * @cssprop --memory-back-image - A picture, as `url(…)`, that replaces the whole back: pattern, frame and star. `--memory-back` shows through it.
 * @cssprop --memory-gap - The space between tiles, in place of 5 to 10 px. It needs a unit: `0px`, and not `0`.
 * @cssprop --memory-radius - The radius of a tile's corners, in place of 12% of its shorter side. A small one squares the buttons, marks and cards too.
 * @cssprop --memory-ratio - A tile's width over its height, such as `3 / 2`, in place of what suits the deck.
 * @cssprop --memory-fit - `cover` crops a picture to its tile, and `contain` shows all of it.
 * @cssprop --memory-max-height - The height to fit into, as a length, in place of the screen's.
 */
export class MemoryGame extends OptionsElement {
  /** @internal */
  static override styles = [
    sharedStyles,
    cardStyles,
    roomStyles,
    boardStyles,
    panelStyles,
    coverStyles,
  ];

  /** @internal */
  static override properties: PropertyDeclarations = {
    pairs: { attribute: false },
    messages: { attribute: false },
    features: { attribute: false },
  };

  /** A deck as data. To change it, assign a new array. */
  declare pairs?: readonly PairInput[];
  /** Texts to use in place of the game's own. */
  declare messages?: Partial<MemoryMessages>;
  /** Features of your own, which run after the built-in ones. */
  declare features?: readonly Feature[];

  /** @ignore */
  declare addEventListener: TypedListeners<MemoryGameEvents>;
  /** @ignore */
  declare removeEventListener: TypedListeners<MemoryGameEvents>;

  readonly #words: Words = new Translator(this, english, importPack);
  readonly #announcer = new Announcer(this);
  readonly #controller: MemoryController = new MemoryController(this, (...events) =>
    this.#reporter.tell(events as GameEvent[]),
  );
  readonly #reporter: Reporter = new Reporter(this, this.#words, this.#announcer, {
    view: () => this.#view,
    each: (call) => this.#features.each(call),
  });
  readonly #fitting: Fitting = new Fitting(this, () => this.#loader);
  readonly #dealing = { start: (): void => this.start(), next: (): void => this.next() };
  readonly #cover = new CoverView(this, this.#dealing);
  readonly #board: BoardView = new BoardView(this, {
    pick: (index) => this.flip(index) || this.#reporter.revisit(index),
    artOf: (deck) => this.#loader.artOf(deck),
  });
  readonly #features: FeatureRunner = new FeatureRunner({
    game: this,
    options: () => this.#loader.options,
    words: this.#words,
    controller: this.#controller,
    announcer: this.#announcer,
    stage: stageOf(this, this.#board, {
      holds: (game) => !this.#view || this.#fitting.holds({ ...this.#view, game }),
      art: () => this.#view && this.#loader.artOf(this.#view.setup.deck),
    }),
    emit: (event) => this.#reporter.tell([event]),
    warn: this.#reporter.warn,
  });
  readonly #loader: SetupLoader = new SetupLoader(
    this,
    this.#words,
    this.#features,
    this.#reporter.warn,
  );
  /** Nothing while the game loads. */
  #loaded?: Setup | Problem;
  #fit?: Fit;

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }

  /** A frozen snapshot of what anyone at the table can see. */
  get state(): GameState {
    return this.#controller.state;
  }

  /** The whole deck, as it was read. */
  get currentPairs(): readonly Pair[] {
    return this.#controller.play?.setup.deck.pairs ?? [];
  }

  /** Shuffles the same pairs and zeroes the score. */
  start(): void {
    this.#upToDate.start();
    if (this.#controller.play) this.#retry();
  }

  /**
   * Moves to the next larger board in `levels` that the deck can fill, or keeps the size. Pairs not
   * yet dealt come first.
   */
  next(): void {
    this.#upToDate.next();
  }

  /**
   * Deals the pairs that had errors and those they were mixed up with, two at least. Returns
   * whether there were any.
   */
  practise(): boolean {
    return this.#upToDate.practise();
  }

  /** Picks a tile, counting from 0. Returns whether the pick was taken. */
  flip(index: number): boolean {
    return this.#upToDate.flip(index);
  }

  /**
   * Stops the clock, the computer and the flip back. A paused game takes no pick. A new deal is not
   * paused.
   */
  pause(): void {
    this.#upToDate.pause();
  }

  /** Goes on after `pause()`. */
  resume(): void {
    this.#upToDate.resume();
  }

  /** Ends the game now. `game-over` has the `reason` `ended`. */
  end(): void {
    this.#upToDate.end();
  }

  /** The game in progress as plain JSON, or null while it is loading or in error. */
  save(): SavedGame | null {
    const { play } = this.#upToDate;
    return play ? recordOf(play) : null;
  }

  /** Goes on with a game from `save()`, once the deck has loaded. Resolves to whether it could. */
  async restore(record: unknown): Promise<boolean> {
    // A script inside the element, or just after it, may call this before the game can load.
    await Promise.resolve();
    for (let wait; (wait = this.#awaited(true));) await wait;
    const { play } = this.#controller;
    const game = play ? replay(record, play) : 'restoreNoGame';
    if (typeof game === 'string') {
      this.#reporter.warn(new Problem(game));
      return false;
    }
    takeScores(record, recordOf(play!).deck, play!.best);
    this.#controller.begin({ ...play!, game });
    return true;
  }

  /** @internal */
  protected override get currentStyles(): CSSResult[] {
    return [...super.currentStyles, ...this.#features.styles];
  }

  /**
   * Only children in a slot have styles, which tell what the author has hidden. They are read before
   * the first render, so their slot is not in the template.
   */
  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot();
    const box = Object.assign(document.createElement('i'), { hidden: true });
    root.appendChild(box).append(document.createElement('slot'));
    return root;
  }

  /** The first render only measures the room, and a game that waits for a pack is not done either. */
  protected override async getUpdateComplete(): Promise<boolean> {
    while (!(await super.getUpdateComplete()));
    return this.#awaited()?.then(() => this.updateComplete) ?? true;
  }

  protected override willUpdate(): void {
    // A listener may change an option during the update, which Lit would not notice.
    while (this.#load());
    this.updateStyles();
    const view = this.#view;
    this.#fit = this.#loader.isParsing ? undefined : this.#fitting.fit(view);
    this.#cover.follow(view, this.#fit);
    if (view && this.#fit) this.#board.follow(view, this.#fit.layout);
  }

  protected override render(): TemplateResult {
    const words = this.#words;
    const fit = this.#fit;
    const view = fit && this.#view;
    const heading = this.#loader.options.heading ?? words.text('heading');
    return html`<div
        class=${this.#looks(view).filter(Boolean).join(' ')}
        role="group"
        aria-label=${heading}
        lang=${words.lang}
        dir=${words.dir ?? nothing}
        .style=${fit?.layout.style ?? ''}
      >
        ${fit && (view ? this.#renderGame(view, fit, heading) : this.#renderNoGame(fit))}
        ${this.#announcer.render()}
      </div>
      ${view?.placed('outside')} ${rulers}`;
  }

  #renderGame(view: View, fit: Fit, heading: string): TemplateResult {
    const cover = this.#cover;
    const { subject } = this.#reporter;
    const owner = { ...this.#dealing, heading, subject, cover, showsKeys: this.#board.showsKeys };
    return html`${this.#board.render(view, fit.layout, !!cover.card)}${cover.render()}
    ${renderPanel(view, fit, owner)}${view.placed('foot')}`;
  }

  #renderNoGame({ layout }: Fit): TemplateResult {
    const problem = this.#problem;
    return html`${problem ? nothing : renderPlaceholder(layout)}
    ${renderAbsence(this.#words, problem, () => this.#retry())}`;
  }

  #looks(view?: View): unknown[] {
    const deck = view?.setup.deck;
    return [
      'game',
      this.#fit?.layout.panelBeside && !this.#problem && 'beside',
      this.#fit?.layout.isTurned && 'turned',
      ...this.#cover.looks,
      this.#words.waiting && 'waiting',
      view && endingOf(view.game),
      view?.paused && 'paused',
      deck?.builtIn,
      deck?.wholePictures && 'whole',
      ...(view?.placed('look') ?? []),
    ];
  }

  get #problem(): Problem | undefined {
    return this.#loaded instanceof Problem ? this.#loaded : undefined;
  }

  get #view(): View | undefined {
    const { play } = this.#controller;
    if (!play) return undefined;
    const view: View = {
      ...play,
      words: this.#words,
      arrangement: this.#fit?.layout,
      placed: (place, index) => this.#features.placed(place, view, index),
    };
    return view;
  }

  /** The controller, with the options as they are now: a method does not wait for Lit's update. */
  get #upToDate(): MemoryController {
    this.#load();
    return this.#controller;
  }

  /** Brings the game in line with its options and deck. Returns whether anything changed. */
  #load(): boolean {
    const loaded = this.#loader.read();
    if (loaded === this.#loaded) return false;
    const before = this.#problem;
    this.#loaded = loaded;
    this.requestUpdate();
    this.#words.wording = loaded instanceof Problem ? undefined : loaded?.wording;
    this.#controller.load(loaded instanceof Problem ? 'error' : (loaded ?? 'loading'));
    if (loaded instanceof Problem) this.#reporter.refuse(loaded, before);
    else if (this.#controller.play) this.#warnOfFewPairs(this.#controller.play);
    return true;
  }

  #warnOfFewPairs({ game: { deal }, setup }: Play): void {
    if (!deal.number && deal.board.pairs < (setup.board?.pairs ?? 0))
      this.#reporter.warn(new Problem('fewPairs', { count: deal.board.pairs }));
  }

  #awaited(orFile?: boolean): Promise<void> | undefined {
    this.#load();
    return this.#loaded ? undefined : this.#loader.pending(orFile);
  }

  #retry(): void {
    this.#loader.retry();
    this.#words.retry();
  }
}

// The board is fitted to what a first render measures, so a second one is meant.
MemoryGame.disableWarning?.('change-in-update');

declare global {
  interface HTMLElementTagNameMap {
    'memory-game': MemoryGame;
  }
}

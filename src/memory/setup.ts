import type { Deck } from '../deck/deck.js';
import type { Board } from './engine/board.js';
import type { Deal } from './engine/deal.js';
import type { Game, Rules } from './engine/rules.js';
import type { arrange } from './layout/arrange.js';
import type { Widths } from './layout/type.js';

/** Everything that a game is played with. */
export interface Setup {
  deck: Deck;
  /** The first board. Without it, the deck decides. */
  board?: Board;
  /** The boards that Next climbs. */
  levels: readonly Board[];
  /** @internal Says what Next deals, in place of `levels`. */
  dealer?: Dealer;
  /** Empty for a random series. */
  seed?: string;
  /** Milliseconds that a miss stays up: Infinity for until the next pick. */
  flipBack?: number;
  /** Seconds to count down, or 0 to count up. */
  timer?: number;
  /** Seconds that all faces show after Start and Next. */
  preview?: number;
  /** The players' names. */
  players: readonly string[];
  /** @internal The player whose picks come from `move`. */
  computer?: number;
  /** @internal Takes a person's picks, for a game that is kept elsewhere. */
  remote?: Remote;
  /** @internal Whose game it is. Another owner gets a new game and new best scores. */
  owner?: string;
  /** @internal Other rules make another game, so they go with a deck of another `id`. */
  rules?: Partial<Rules>;
  /** @internal The names of the ways to play that are in force. */
  variant?: string;
  /** @internal The par of those rules. */
  par?(game: Game): number;
  /** @internal Messages that stand in for others, by the key of the one that they replace. */
  wording?: Record<string, string>;
  /** @internal */
  voice?: Voice;
  /** @internal Gives what plays or reads a tile's face, if it can be heard. */
  hearing?(play: Play, index: number): (() => void) | undefined;
  /** @internal What to load for a picture's or a sound's address. Nothing until that has come. */
  locate?(address: string): string | undefined;
  /** @internal What each side is called, which may name its language. */
  labels?: (string | undefined)[];
  /** @internal Another way to place the tiles. */
  arrange?: typeof arrange;
  /** @internal */
  notation?: Notation;
  /** @internal How many times longer than usual the game waits before a step of its own. */
  slowness?: number;
  /** @internal */
  hooks?: Hooks;
}

/** @internal */
export interface Dealer {
  /** Nothing while Next is not on offer. */
  coming(play: Play): Board | undefined;
  next(play: Play): Deal;
}

/** @internal A pick that it has taken comes back through the controller's `showPick`. */
export interface Remote {
  mayPick(): boolean;
  pick(index: number): boolean;
}

/** For texts that are not shown or said as they are typed. */
export interface Notation {
  /** A text, or markup that may be changed in place, as it is shown. */
  draw(content: Node | string): unknown;
  spell(text: string): string;
  /** Nothing for a text that is shown as typed. */
  sizeOf(text: string, font: string): Widths | undefined;
}

/** @internal Reads faces aloud. */
export interface Voice {
  /** Gives what reads a tile, unless there is nothing to say for it. One in a list needs no `speak`. */
  reading(play: Play, index: number, isListed?: boolean): (() => void) | undefined;
  stop(): void;
}

/** The lowest score of a lone player for each board, such as "4x4". */
export type BestScores = Record<string, number>;

/** A game with all its secrets, and what it is played with. */
export interface Play {
  /** @internal */
  game: Game;
  /** @internal */
  setup: Setup;
  /** @internal */
  best: BestScores;
  /** @internal */
  paused?: boolean;
}

/** @internal What the browser can load for a picture or a sound, if anything yet. */
export const sourceOf = ({ setup }: Play, address?: string): string | undefined =>
  address && (setup.locate ? setup.locate(address) : address);

/** The part of a feature that the controller calls. */
export interface Hooks {
  /** @internal A game to go on with, in place of a first deal. */
  resume?(fresh: Play): Game | undefined;
  /** @internal After every change of the game, a reading of the clock included. */
  onChange?(play: Play): void;
  /** @internal Holds the game's next step. Call the controller's `pace` when the answer changes. */
  busy?(): boolean;
  /** @internal A tile's sound is playing, which holds the next step, and which nothing talks over. */
  isSounding?(): boolean;
  /** @internal The computer's pick. */
  move?(play: Play): number | undefined;
  /** @internal The board is gone: dealt anew, in error or out of the page. End what is under way. */
  stop?(): void;
}

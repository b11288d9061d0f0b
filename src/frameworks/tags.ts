// What a framework may write on each tag, worked out from the classes.
import type { LitElement } from 'lit';
import type { MemoryGame, MemoryGameEvents, MemoryTile } from '../elements.js';
import type { SevenEvents, UnderOverSeven } from '../elements.js';

export interface Tags {
  'memory-game': { element: MemoryGame; events: MemoryGameEvents };
  'memory-tile': { element: MemoryTile; events: object };
  'under-over-seven': { element: UnderOverSeven; events: SevenEvents };
}

/** Assignability ignores `readonly`, but the comparison of two generic functions does not. */
type Same<A, B> =
  (<T>() => T extends A ? 1 : 0) extends <T>() => T extends B ? 1 : 0 ? true : false;

type IfSettable<Element, Key extends keyof Element> = Key extends keyof LitElement
  ? never
  : Element[Key] extends (...values: never[]) => unknown
    ? never
    : Same<Pick<Element, Key>, Readonly<Pick<Element, Key>>> extends true
      ? never
      : Key;

/** An element's own properties, without its methods and what is read-only. */
export type Options<Element> = {
  [Key in keyof Element as IfSettable<Element, Key>]?: Element[Key] | undefined;
};

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : '';

/** `flip-back` and not `flipBack`, which would be lost in HTML rendered on a server. */
export type Attributes<Element> = {
  [Name in keyof Options<Element> as Hyphenated<Name>]: Options<Element>[Name];
};

/** React and Svelte listen for exactly what follows "on", so `game-over` is `ongame-over`. */
export type Handlers<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: ((event: Events[Type]) => void) | undefined;
};

// A teacher's classes and what she has handed out. Nothing here is ever changed in place.
import type { Pair } from '../../memory/authoring.js';
import type { Options, Result } from '../../player/index.js';
import type { KeyPair } from '../../relay/client/box.js';
import type { ShortLink } from '../project.js';

export interface Class {
  id: string;
  name: string;
  /** The pupils' names, as she pasted them. */
  list: string[];
  /** What a pupil has called herself, and who that is. */
  merged: [alias: string, name: string][];
}

/** The cards as they were handed out. A result names a pair by its place here. */
export interface Edition {
  edition: string;
  pairs: Pair[];
  /** The id of each pair's row, which stays through edits. */
  ids: string[];
  /** Another computer has handed these out since, and they were read from the link. */
  isForeign?: true;
}

/** What is left of an erased result: enough to refuse it again, and too little to tell whose it was. */
export type Erased = [pupil: string, step: number, nameCheck: string];

export interface Assignment {
  /** It is the mark in its link, and so in each result. */
  id: string;
  classId: string;
  /** The game's id in the library, and its mark, which outlasts a backup. */
  game: { id: string; mark: string };
  date: number;
  /** The game's options, and those of the way to play, which go before them. */
  options: Options;
  way: Options;
  /** The latest of this computer's is last. */
  editions: Edition[];
  /** For each corrected row, the id that pupils' progress has for its pair. */
  was?: Record<string, string>;
  results: Result[];
  erased: Erased[];
  race?: 'waiting' | 'on' | 'over';
  link?: ShortLink;
  /** What results are sealed to on the relay. */
  keys?: KeyPair;
  /** The last entry of the room's log that has been dealt with. */
  heard?: { n: number; id: string };
}

export interface Classes {
  classes: Class[];
  assignments: Assignment[];
}

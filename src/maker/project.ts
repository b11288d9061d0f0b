import type { Face, Pair } from '../memory/authoring.js';
import { newMark, type Options } from '../player/index.js';
import { oncePer } from './cache.js';

/** Where the middle of a crop is, as shares of the whole picture, and how far it is zoomed in. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

/** A face as it is edited. */
export interface Card extends Face {
  /** The picture's width over its height, before any crop. */
  ratio?: number;
  /** The picture that `image` was cut from, and how. */
  whole?: string;
  crop?: Crop;
  /** `alt` was made of the picture's file name, and so goes with that picture. */
  autoAlt?: boolean;
}

/** A pair as it is edited. Any card may be empty. */
export interface Row {
  id: string;
  a: Card;
  b: Card;
  c: Card;
  note: string;
}

/** What it takes to manage a game's short link. It goes into a backup, and nowhere else. */
export interface ShortLink {
  secret: string;
  owner: string;
  /** The state of the game that was last uploaded in full. */
  shows?: string;
}

/** All that the author has made of one game. It is never changed in place. */
export interface Project {
  /** Tells this game from others, also in a download or a link. */
  mark: string;
  rows: Row[];
  options: Options;
  /** What stands in the box for lists, and has not been added. */
  list: string;
  /** A fingerprint of each row that a list has brought, whatever has become of it since. */
  seen: string[];
  /** Result codes from a release that kept them here. They move to an assignment. */
  codes: string[];
  link?: ShortLink;
  /** The heading under which the library shows it. */
  group?: string;
  /** How it is played on the projector. */
  present?: Options;
  /** Only in a game that stands for an assignment: its options from `ASSIGNED`. */
  assigned?: Options;
}

export const SIDES = ['a', 'b', 'c'] as const;
export type Side = (typeof SIDES)[number];
export type Medium = 'image' | 'audio';

/** Marks a file that is named but not held. Any other address is `media/` and a name by content. */
export const MISSING = 'missing:';

export const isMissing = (address = ''): boolean => address.startsWith(MISSING);

export const newId = (): string => newMark() + newMark();

export const toRow = ({ a = {}, b = {}, c = {}, note = '' }: Partial<Pair> = {}): Row => ({
  id: newId(),
  a,
  b,
  c,
  note,
});

export const toProject = (part: Partial<Project> = {}): Project => ({
  mark: newMark(),
  rows: [],
  options: {},
  list: '',
  seen: [],
  codes: [],
  ...part,
});

/** A third card that is not in play is kept all the same. */
export const sidesOf = ({ triples }: Options): Side[] => SIDES.slice(0, triples ? 3 : 2);

export const showsSomething = ({ text, image, alt, audio }: Face): boolean =>
  Boolean(text?.trim() || image || alt?.trim() || audio);

export const isBlank = (row: Row): boolean =>
  !row.note.trim() && !SIDES.some((side) => showsSomething(row[side]));

export const langOf = (rows: Row[], side: Side): string | undefined =>
  rows.find((row) => row[side].lang)?.[side].lang;

const wordsOf = (row: Row): string =>
  [...SIDES.flatMap((side) => [row[side].text, row[side].alt]), row.note]
    .filter(Boolean)
    .join('\n');

/** For a search, which should find "Tür" by "tur". */
export const fold = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

export const searchTextOf = oncePer((row: Row) => fold(wordsOf(row)));

const MEDIA_FIELDS = [
  ['image', 'image'],
  ['whole', 'image'],
  ['audio', 'audio'],
] as const;

type MediaMap = (address: string, medium: Medium) => string;
export type WithMedia = Pick<Project, 'rows' | 'options'>;

/** Puts other addresses in place of the pictures and sounds. Rows with no change stay the same. */
export function mapMedia<Game extends WithMedia>(game: Game, map: MediaMap): Game {
  const rows = game.rows.map((row) => {
    for (const side of SIDES) {
      for (const [field, medium] of MEDIA_FIELDS) {
        const before = row[side][field];
        const after = before && map(before, medium);
        if (after !== before) row = { ...row, [side]: { ...row[side], [field]: after } };
      }
    }
    return row;
  });
  const back = game.options['back-image'];
  const options = back ? { ...game.options, 'back-image': map(back, 'image') } : game.options;
  return { ...game, rows, options };
}

/** Each picture and sound once, the missing ones too. */
export function listMedia({ rows = [], options = {} }: Partial<WithMedia>): Map<string, Medium> {
  const found = new Map<string, Medium>();
  mapMedia({ rows, options }, (address, medium) => (found.set(address, medium), address));
  return found;
}

export const heldMedia = (game: Partial<WithMedia>): string[] =>
  [...listMedia(game).keys()].filter((address) => !isMissing(address));

/** New rows take the language of their column, unless they bring their own. */
export function inLanguagesOf(rows: Row[], added: Row[]): Row[] {
  return SIDES.reduce((soFar, side) => {
    const lang = langOf(rows, side);
    return lang ? soFar.map((row) => ({ ...row, [side]: { lang, ...row[side] } })) : soFar;
  }, added);
}

/** Puts files that have been read in place of their names. */
export function withFiles<Game extends WithMedia>(
  game: Game,
  files: Map<string, Card>,
  otherwise: (address: string) => string,
): Game {
  const rows = game.rows.map((row) =>
    SIDES.reduce((soFar, side) => {
      const ratio = files.get(row[side].image!)?.ratio;
      return ratio ? { ...soFar, [side]: { ...row[side], ratio } } : soFar;
    }, row),
  );
  return mapMedia({ ...game, rows }, (address) => {
    const file = files.get(address);
    return file?.image ?? file?.audio ?? otherwise(address);
  });
}

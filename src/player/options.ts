// A game's options, and what they make of its element. docs/formats.md lists them.
import { PORTABLE } from '../memory/authoring.js';

/** The element checks these itself, and says what is wrong with one. */
const ATTRIBUTES = ['lang', ...PORTABLE] as const;

export const TEAM_NAMES = ['name-1', 'name-2', 'name-3', 'name-4'] as const;
export const LABELS = ['label-a', 'label-b', 'label-c'] as const;

/** Those of one handing-out, and not of the game. `teacher` is the key that results are sealed to. */
export const ASSIGNED = ['results', 'teacher', 'race', 'was'] as const;

/** Only ever shown as text, or compared with a word. */
const OWN = [
  ...TEAM_NAMES,
  ...LABELS,
  'message',
  'link',
  'persist',
  'rounds',
  'switch',
  ...ASSIGNED,
  'back-image',
] as const;

/** The `--memory-*` properties. They go into styles, so they are checked. */
const COLOUR = /^#[\da-f]{6}$/i;
const PROPERTIES = {
  accent: COLOUR,
  highlight: COLOUR,
  back: COLOUR,
  face: COLOUR,
  fit: /^(cover|contain)$/,
  ratio: /^[1-4](\/[1-4])?$/,
  gap: /^\d\d?px$/,
  radius: /^\d\d?px$/,
};

export type OptionName =
  (typeof ATTRIBUTES)[number] | (typeof OWN)[number] | keyof typeof PROPERTIES;

/** An option that is absent or empty has its default. */
export type Options = Partial<Record<OptionName, string>>;

export type Entry = [name: string, value: string];

export const isSet = ([, value]: Entry): boolean => value !== '';

/** Keeps the options that are known and safe. */
export function readOptions(input: unknown): Options {
  const given = Object(input) as Record<string, unknown>;
  const texts = [...ATTRIBUTES, ...OWN].map((name) => [name, /./] as const);
  return Object.fromEntries(
    [...texts, ...Object.entries(PROPERTIES)].flatMap(([name, rule]) => {
      const value = given[name];
      return typeof value === 'string' && rule.test(value) ? [[name, value]] : [];
    }),
  );
}

/** A board that the author has chosen goes before rounds. */
export const hasRounds = ({ rounds, size }: Options): boolean => !!rounds && !size;

/** A comma would part one name into two. */
const inList = (name = ''): string => name.replace(/\s*[,،、，]\s*/g, ' ').trim();

function playersOf(options: Options): string | undefined {
  const names = TEAM_NAMES.slice(0, Number(options.players)).map((name) => inList(options[name]));
  if (names.length < 2 || !names.some(Boolean)) return options.players;
  return names.map((name, at) => name || at + 1).join(', ');
}

function sidesOf(options: Options): string | undefined {
  const labels = LABELS.slice(0, options.triples ? 3 : 2).map((name) => inList(options[name]));
  return options.sides && labels.some(Boolean) ? labels.join(', ') : options.sides;
}

/** Every attribute, with '' for those that are not set. */
export function attributesOf(options: Options): Entry[] {
  const values: Options = { ...options, players: playersOf(options), sides: sidesOf(options) };
  // With every face showing there is nothing to peek at, or for the computer to remember.
  if (values['face-up']) values.opponent = values.preview = '';
  return ATTRIBUTES.map((name) => [name, values[name] ?? '']);
}

/** Every custom property, with '' for those that are not set. */
export const propertiesOf = (options: Options): Entry[] =>
  Object.keys(PROPERTIES).map((name) => [`--memory-${name}`, options[name as OptionName] ?? '']);

/** A web address as people type it, or nothing if it is none. */
export function webAddress(typed = ''): URL | undefined {
  const text = typed.trim();
  try {
    const url = new URL(/^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`);
    // A name before an @ would make the address look like another site's.
    const isPlain = /^https?:$/.test(url.protocol) && !url.username && !url.password;
    return isPlain && url.hostname.includes('.') && !/\s/.test(text) ? url : undefined;
  } catch {
    return undefined;
  }
}

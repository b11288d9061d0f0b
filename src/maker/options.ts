/** Options that are attributes of `<memory-game>`. */
const ATTRIBUTES = [
  'heading',
  'lang',
  'size',
  'players',
  'opponent',
  'timer',
  'preview',
  'flip-back',
  'seed',
  'numbered',
] as const;

/** Options that are its `--memory-*` properties. They go into style sheets, so they are checked. */
const COLOUR = /^#[\da-f]{6}$/i;
const PROPERTIES = { accent: COLOUR, back: COLOUR, face: COLOUR, fit: /^(cover|contain)$/ };

export type OptionName = (typeof ATTRIBUTES)[number] | keyof typeof PROPERTIES;

/** An option that is absent or empty has the element's default. */
export type Options = Partial<Record<OptionName, string>>;

type Entry = [name: string, value: string];

/** Every attribute, with '' for those that are not set. */
export const attributesOf = (options: Options): Entry[] =>
  ATTRIBUTES.map((name) => [name, options[name] ?? '']);

/** Every custom property, with '' for those that are not set. */
export const propertiesOf = (options: Options): Entry[] =>
  Object.keys(PROPERTIES).map((name) => [`--memory-${name}`, options[name as OptionName] ?? '']);

export const isSet = ([, value]: Entry): boolean => value !== '';

/** Keeps the options that are known and sound. */
export function readOptions(input: unknown): Options {
  const given = Object(input) as Record<string, unknown>;
  const rules = [...ATTRIBUTES.map((name) => [name, /./] as const), ...Object.entries(PROPERTIES)];
  return Object.fromEntries(
    rules.flatMap(([name, rule]) => {
      const value = given[name];
      return typeof value === 'string' && rule.test(value) ? [[name, value]] : [];
    }),
  );
}

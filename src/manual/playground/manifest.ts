// What the playground offers comes from custom-elements.json, so a new option needs no edit here.
import manifest from '../../../custom-elements.json' with { type: 'json' };

interface Entry {
  name: string;
  description: string;
  default?: string;
  syntax?: string;
  type?: { text: string };
}

interface Declaration {
  tagName: string;
  attributes: Entry[];
  cssProperties: Entry[];
  events: Entry[];
}

export interface Setting extends Entry {
  /** A switch is on or off. With `switch-and-text`, one that is on may also have a value. */
  control: 'switch' | 'switch-and-text' | 'menu' | 'text' | 'colour';
  choices: string[];
}

/** The deck has a menu of its own. A file is left out, since it would not go with the markup. */
const OF_THE_DECK = ['deck', 'src', 'sheet', 'encoding'];

const declarations = manifest.modules[0]!.declarations as Declaration[];
const game = declarations.find(({ tagName }) => tagName === 'memory-game')!;

function settingOf(entry: Entry): Setting {
  const type = entry.type?.text ?? '';
  const choices = [...type.matchAll(/"(.+?)"/g)].map(([, word]) => word!);
  let control: Setting['control'] = 'text';
  if (entry.syntax === '<color>') control = 'colour';
  else if (entry.default === 'false') control = 'switch';
  else if (type.includes('boolean')) control = 'switch-and-text';
  else if (choices.length) control = 'menu';
  return { ...entry, control, choices };
}

export const OPTIONS = game.attributes
  .filter(({ name }) => !OF_THE_DECK.includes(name))
  .map(settingOf);

export const STYLES = game.cssProperties.map(settingOf);

export const EVENTS = game.events.map(({ name }) => name);

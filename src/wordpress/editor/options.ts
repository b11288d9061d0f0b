import type metadata from '../plugin/block/block.json';

/** The block's attributes are the element's own, by the same names. */
type Name = keyof typeof metadata.attributes;
export type Switch =
  'numbered' | 'effects' | 'fullscreen' | 'face-up' | 'triples' | 'math' | 'calm' | 'xapi';
export type TextOption = Exclude<Name, Switch>;
export type Options = { [Option in TextOption]?: string } & { [Option in Switch]?: boolean };

export interface OptionsProps {
  attributes: Options;
  setAttributes(changes: Options): void;
}

/** WordPress turns & and < into entities in the options that an Author saves. */
export const textOf = (options: Options, name: TextOption): string =>
  wp.htmlEntities.decodeEntities(options[name] ?? '');

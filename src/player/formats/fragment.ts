// The parts of what follows a link's #. docs/formats.md has the formats.

/** The version of a link that holds only the secret of a room. */
export const SHORT = '2.';

/** Stands for a game that the player has as a file. */
export const FILE = 'file';

export interface Fragment {
  /** A game, the secret of its room, or `FILE`. */
  game: string;
  /** What to do with it: `beat` a score, or play `with` others. */
  purpose?: string;
  data: string;
}

/** What a mail program has wrapped or quoted, and what Markdown has escaped, is put right. */
export function splitFragment(fragment: string): Fragment {
  const clean = fragment
    .replace(/[\s>\\]|%(20|0A|0D|3E|5C)/gi, '')
    .replace(/%(5F|2D)/gi, decodeURIComponent);
  const [, game = '', purpose, data = ''] = /^([^/]*)(?:\/([a-z]+)\.([\w-]*))?/.exec(clean)!;
  return { game, purpose, data };
}

/** @param play The address of `play/`. */
export function addressIn(play: string | URL, { game, purpose, data }: Partial<Fragment>): string {
  const fragment = `#${game}${purpose ? `/${purpose}.${data}` : ''}`;
  // A chat takes underscores for italics, and a word processor makes a dash of two hyphens.
  return new URL(fragment.replaceAll('_', '%5F').replaceAll('--', '-%2D'), play).href;
}

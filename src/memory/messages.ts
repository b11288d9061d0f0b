import type { Translator } from '../shared/translator.js';

export const english = {
  heading: 'Memory',
  start: 'Start',
  next: 'Next',
  loading: 'Loading…',
  retry: 'Try again',
  prompt: 'Find the pairs.',
  match: 'Awesome!',
  miss: 'Try again',
  cleared: { one: 'All found in {count} try!', other: 'All found in {count} tries!' },
  tries: { one: '{count} try', other: '{count} tries' },
  pairs: { one: '{count} pair', other: '{count} pairs' },
  progress: '{found} of {count}',
  player: 'Player {number}',

  // Spoken names
  board: '{count} tiles',
  tile: 'Tile {number}',
  down: 'face down',
  found: 'found',
  picture: 'Picture {number}',
  sound: 'Sound {number}',

  // For the author
  badOption: '{name}="{value}" is not understood. Try {examples}.',
  badSize:
    '{name}="{value}" is out of range. A board has 2 to {tiles} tiles, in at most {columns} columns.',
  badPairs: '"pairs" must be an array.',
  badPair: 'Pair {number} has the wrong shape. Use a text, [text, text] or {a, b}.',
  tooManyPairs: 'The deck has more than {max} pairs. Split it.',
  noPairs: 'The deck has no pairs. Add tiles, pictures or a list.',
  emptyTile: 'Tile {number} is empty. Add a text or picture.',
  crowdedPair: 'More than {max} tiles have pair="{value}". Use it for {max}.',
  strayTiles: 'Tiles fell outside this game. Remove the blank lines between its tags.',
  packFailed: 'packs/{name}.js did not load. Keep that folder beside the script.',
  stalled: '{name} has not answered for {seconds} seconds. Check the connection.',
  unexpected: 'The game has a bug of its own. Please report this: {detail}',
};

export type Words = Translator<keyof typeof english>;

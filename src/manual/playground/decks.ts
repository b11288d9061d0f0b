// The decks to choose from. None needs a file, so the markup plays wherever it is pasted.

export interface Deck {
  title: string;
  /** What it shows on its button. */
  sign: string;
  attributes?: Record<string, string>;
  /** A pair on each line, with | between its sides. */
  list?: string;
}

export const DECKS: Deck[] = [
  { title: 'Travel', sign: '⛵' },
  { title: 'Cards', sign: 'Q♥', attributes: { deck: 'cards' } },
  {
    title: 'Words',
    sign: 'Aa',
    list: 'le pain | bread\nle lait | milk\nla pomme | apple\nla poire | pear\nle miel | honey\nle sel | salt',
  },
  {
    title: 'Emoji',
    sign: '🦊',
    list: '🦊 | fox\n🐸 | frog\n🦉 | owl\n🐢 | turtle\n🐝 | bee\n🐳 | whale',
  },
  {
    title: 'Fractions',
    sign: '¾',
    attributes: { math: '' },
    list: '$\\frac12$ | 50%\n$\\frac14$ | 25%\n$\\frac34$ | 75%\n$\\frac25$ | 40%',
  },
  {
    title: 'Verbs',
    sign: '×3',
    attributes: { triples: '' },
    list: 'go | went | gone\nsee | saw | seen\neat | ate | eaten\nfly | flew | flown',
  },
];

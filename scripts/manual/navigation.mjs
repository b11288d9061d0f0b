// The order of the manual's pages. Each takes its title from its own first heading.

const inDocs = (names) => names.split(' ').map((name) => `docs/${name}.md`);

export const FRONT_PAGE = 'docs/README.md';

export const NAVIGATION = [
  {
    title: 'Making games',
    files: inDocs(
      'make-a-game maker ready-made pictures library sharing assignments together offline playing',
    ),
  },
  {
    title: 'A game in your page',
    files: inDocs(
      'first-game playground decks deck-files learning classroom languages embedding editors features',
    ),
  },
  { title: 'Recipes', isPart: true, files: inDocs('brand-theme score-panel own-feature') },
  { title: 'Reference', isPart: true, files: inDocs('reference under-over-seven') },
  { title: 'Hosting', files: inDocs('host-the-site hosting relay') },
  {
    title: 'The project',
    files: [...inDocs('architecture formats performance'), 'CONTRIBUTING.md', 'CHANGELOG.md'],
  },
];

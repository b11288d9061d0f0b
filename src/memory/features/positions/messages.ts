export const messages = {
  positions: 'Tile numbers',
  flip: 'Turn',
  badPositions: 'Type one or two numbers from 1 to {max}.',
  noSuchTile: 'There is no tile {number}. Type numbers from 1 to {max}.',
  sameTile: 'That is tile {number} twice. Type two different numbers.',
  sameSide: 'Tiles {number} and {other} are on the same side. Take one of each.',
  tileFound: 'Tile {number} is already matched.',
  tileUp: 'Tile {number} is already up. Type one other number.',
  notNow: 'No tile can be turned just now.',
};

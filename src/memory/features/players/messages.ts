export const messages = {
  turn: 'Your turn, {name}',
  noPair: 'No pair.',
  foundBy: 'found by {name}',
  winner: 'Winner: {name}!',
  tie: 'A tie: {name}!',
};

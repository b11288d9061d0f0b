export const messages = {
  turn: 'Your turn, {name}',
  foundBy: 'found by {name}',
  winner: '{name} wins!',
  tie: 'It is a tie!',
};

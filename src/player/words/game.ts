/** What any game may say: in a link, a download or a learning system. */
export const gameEnglish = {
  title: 'Memory',
  progress: 'Found in all: {found} of {count}',
  more: 'There are more pairs to find. Go on to the next board.',
  through: 'You have found every pair.',
  round: 'Round {number} of {count}',
  inAll: 'In all rounds: {scores}',
  playUp: 'Play face up',
  playDown: 'Play hidden',
  yourName: 'Your name',
  nameFirst: 'Type your name first.',
  close: 'Close',
  afresh: 'From the beginning',
  askAfresh: 'Start from the beginning? The results so far will be gone.',
  startsAgain: 'Your earlier progress does not fit these cards, so the game starts again.',
};

export type GameKey = keyof typeof gameEnglish;

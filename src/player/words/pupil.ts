/** What an assignment says. */
export const pupilEnglish = {
  whoPlays: 'Who is playing?',
  someoneElse: 'Someone else? Type your name',
  begunHere: 'Go on with the game that was begun here',
  go: 'Play',
  toldByRelay:
    'Your teacher gets your name, the pairs that you find, and those that you mix up. They go to nobody else, and also stay on this device.',
  toldInRace:
    'The class sees your name, and who is in front. Only your teacher sees what you mix up.',
  toldByCode:
    'When you hand in, your teacher gets your name, the pairs that you found, and those that you mixed up.',
  notMe: '{name} (not you?)',
  rename: 'Correct the name {name}',
  renameHint: 'Do this only if you are {name}. The result goes with the name.',
  someoneNew: 'No, I am someone else',
  cardsChanged: 'Your teacher has changed the cards. What you have found still counts.',
  codeHint: 'Show this to your teacher’s camera, or copy it into a message.',
  codeLong: 'Copy this code into a message to your teacher.',
  resultSending: 'Sending to your teacher…',
  resultSent: 'Your teacher has your result.',
  resultWaiting: 'Not sent yet. It goes as soon as this page is online.',
  resultRefused: 'Your result cannot be sent. Press “Hand in”, and show it to your teacher.',
  raceWaiting: 'You are in, {name}. Your teacher starts the race.',
  raceJoining: 'Joining the race…',
  nameRemoved: 'Your teacher has removed that name and its result. Type your name to start again.',
  handIn: 'Hand in',
  yourCode: 'Your code',
  copy: 'Copy the code',
  copied: 'Copied. Now paste it into a message to your teacher.',
  copyByHand: 'The code is selected. Copy it with your keyboard or the menu.',
};

export type PupilKey = keyof typeof pupilEnglish;

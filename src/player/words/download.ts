/** What only a download says: where no script runs, and in a learning system. */
export const downloadEnglish = {
  noScript:
    'The game cannot run in this preview. Open the file in a web browser on a computer. These are its pairs.',
  noScriptHere: 'To play on this device, save the file, and open it on this page:',
  scoreSending: 'You scored {score} out of 100. Sending…',
  scoreWaiting:
    'You scored {score} out of 100, but that has not been sent yet. Check your connection, and keep this page open.',
  scoreSent: 'Your score of {score} out of 100 was sent.',
  bestStands: 'You scored {score} out of 100. Your best score, {best}, is the one that counts.',
  scoreNotSent: 'You scored {score} out of 100, but that could not be sent. Tell your teacher.',
  notConnected: 'The learning system does not answer, so this play is not being recorded.',
  notCounted: 'This is a preview or a review, so this play does not count.',
  notSentYet: 'The learning system does not answer, so your progress has not been sent yet.',
  scoreKept:
    'Your score of {score} out of 100 has not been sent yet. Start a new attempt here to send it.',
  rowMixedUp: '{pair}: mixed up with {others}',
  rowMissed: '{pair}: missed, though its match had been seen',
  rowOpen: '{pair}: not found yet',
};

export type DownloadKey = keyof typeof downloadEnglish;

export const pictures = {
  findPictures: 'Find pictures',
  wordsOn: 'Look up the words on',
  whichLanguage: 'Choose the language of these words.',
  picturesHint:
    'Sure matches are chosen already. Pick from the others as you like. Each picture goes on the pair’s other card.',
  noPictures: 'No emoji was found for the words that have no picture yet. Is the language right?',
  wordsWithout: { one: '{count} word has no emoji.', other: '{count} words have no emoji.' },
  showMore: 'Show more',
  usePictures: { one: 'Use {count} picture', other: 'Use {count} pictures' },
  picturesAdded: { one: 'Added {count} picture.', other: 'Added {count} pictures.' },
  flawNoPicture: 'This word has no picture, so both cards show the word.',
};

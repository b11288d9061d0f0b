export const pictures = {
  findPictures: 'Find pictures',
  wordsOn: 'Look up the words on',
  whichLanguage: 'Choose the language of these words.',
  languageProposed: 'The language is a guess from the words. Change it if it is wrong.',
  picturesHint:
    'Sure matches are chosen already. Pick from the others as you like. Each picture goes on the pair’s other card.',
  wordsWithout: { one: '{count} word has no emoji.', other: '{count} words have no emoji.' },
  wordsNext: 'The next step has other ways to find a picture.',
  showMore: 'Show more',
  usePictures: { one: 'Use {count} picture', other: 'Use {count} pictures' },
  useNone: 'Use none of these',
  picturesAdded: { one: 'Added {count} picture.', other: 'Added {count} pictures.' },
  flawNoPicture: 'No picture: both cards show this word',

  wordsLacking: {
    one: '{count} word has no picture yet',
    other: '{count} words have no picture yet',
  },
  noneLacking: 'Every word has a picture.',
  leaveOut: 'Leave out',
  pasteHint: 'Or paste a picture.',
  takePhoto: 'Take a photo',
  shutter: 'Take it',

  searchEmoji: 'Search for an emoji',
  searchHint: 'Type a word, or the start of one.',
  noEmoji: 'No emoji has this word. Try a related one.',
  emojiFound: { one: '{count} picture found.', other: '{count} pictures found.' },
};

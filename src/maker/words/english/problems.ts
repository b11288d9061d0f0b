export const problems = {
  // What can go wrong. Some keys are the codes of the readers' errors and warnings.
  unexpected: 'Something went wrong in the maker itself. Reload the page and try again.',
  partFailed:
    'A part of the maker did not load ({name}). Check your connection and try again, or reload the page.',
  stillReading: 'Your files are still being read. Wait for the last one.',
  noRoom: 'The game has no room for more pictures and sounds. Remove some, or make a second game.',
  tooManyPairs: 'A game holds at most {max} pairs. Remove some, or make a second game.',
  tooMuchText: 'This game has too much text for a website. Split it into two.',
  mediaLost:
    'The browser has lost a picture or a sound of this game. Find the blank card, and add its file again.',
  gameNewer:
    'This comes from a newer maker. Reload the page, or open it in the maker that made it.',
  gameDamaged: 'This file is damaged. Try another copy of it.',
  mediaDamaged:
    'Pictures or sounds that are damaged or missing: {number}. Add them again, or try another copy of the file.',
  backupCut: 'This backup is cut short or damaged. All that is whole in it was read.',
  indexMended: 'This backup’s list of games is damaged, so its spare copies of them were read.',
  indexDamaged:
    'This backup’s list of games is damaged. Games may be missing, and any that came back may have errors. Check them, or try another copy.',
  linkDamaged: 'This link is cut short or damaged. Copy all of it.',
  remoteRefused:
    'That site did not hand the file over. Save it yourself, and add it here under the same name.',
  pictureHeic: 'This browser cannot read HEIC photos. Save the photo as JPEG and add it again.',
  pictureBad:
    'This picture is damaged, or of a kind that this browser cannot read. Save it as JPEG or PNG and add it again.',
  soundOver: 'A sound may be {size} at most. Shorten it, or save it as MP3.',
  soundBad: 'This browser cannot play this sound. Save it as MP3 and add it again.',
  fileOver: 'This file is over {size}. Use a smaller one.',
  fileVideo: 'A card cannot show a video. Use a photo.',
  fileOther: 'This is not a picture, a sound or a list, so it was left out.',
  fileUnopened: 'The browser could not open this. Add it with “Open a file”.',
  fileTooBig: 'The file is larger than {max} MB. Split it into smaller lists.',
  fileEmpty: 'This holds no pairs. Write one pair on each line, such as “Hund - dog”.',
  fileWebPage: 'This page holds no game from the maker. Copy its list and paste that instead.',
  fileWorkbook: 'This kind of workbook cannot be read. Save it as .xlsx or CSV.',
  fileAnkiPackage:
    'This Anki package is too new for the maker. In Anki, export the deck as “Notes in Plain Text”.',
  ankiTooLarge:
    'This Anki deck is too large: the limit is {max} notes and {size} of text. In Anki, export a part of it, without its scheduling.',
  fileDocument:
    'This kind of document, such as a PDF, cannot be read. Copy its pairs and paste them.',
  fileMedia: 'This is a picture, a sound or a video of an unknown kind. Save it as JPEG or MP3.',
  fileUnknown:
    'This kind of file cannot be read. Use CSV, text, .xlsx, .docx, .odt, JSON or H5P. If it is text, save it as UTF-8.',
  fileEncoding: 'The file’s letters are in an unknown encoding. Save it again as UTF-8.',
  fileBadJson: 'The file is not valid JSON ({detail}).',
  fileOtherJson: 'This JSON holds no list of pairs.',
  badPair: 'Pair {number} of this file has the wrong shape.',
  archiveTooBig: 'The archive is larger than {max} MB, packed or unpacked.',
  partTooBig:
    'Unpacked, a part of this file is larger than {max} MB. Copy just the pairs into a new file.',
  archiveDamaged: 'The file is damaged or incomplete. Save or export it again.',
  archiveLocked: 'The file has a password or an unusual compression. Save it again without one.',
  archiveOther: 'This zip holds no game or list. Unpack it, and add the files inside.',
  h5pOtherType: 'This H5P file holds {type}. Use a Memory Game, Dialog Cards or Flashcards.',
  rowOneSide: 'Row {row} has only one side, so it was skipped.',
  rowNoAnswer:
    'Row {row} is a multiple-choice question with no clear right answer. Write that answer’s letter, as in “B)”, in a column named “Correct answer”.',
  columnsOver: 'Only the first {max} columns were read. Delete those that the game does not need.',
  rowUnreadable:
    'Row {row} has a formula, sign or picture that a card cannot show, so it was skipped. Use plain text or one picture.',
  cardEmpty: 'Card {number} has no picture or sound, so it was skipped.',
  mediaAddress: '“{address}” is no picture or sound that can be used, so it was left out.',
  mediaMissing: 'The file has no usable picture or sound named “{address}”, so it was left out.',
  moreWarnings: { other: 'Further notices not shown: {count}.' },
};

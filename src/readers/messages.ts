/** What can go wrong with a deck file, by the code of its error or warning. */
export const fileMessages = {
  fileAddress: '“{url}” is not a web address. Give the address of the deck file on a website.',
  fileNotFound: 'There is no file at {url} (404). Check the address, including capital letters.',
  fileForbidden:
    'The server refused access to {url} ({status}). Make the file public, so that it needs no sign-in.',
  fileStatus: 'The server answered {url} with error {status}. Try again later.',
  fileBlocked:
    '{url} is on another site, which does not let this page read it (CORS) or cannot be reached. Put the file on the same site as this page.',
  fileInsecure: 'A secure page cannot load {url}. Use an address that starts with https.',
  fileNetwork: '{url} could not be loaded. Check the connection, then reload the page.',
  fileLocal:
    'A page opened from a disk (file://) cannot load {url}. Put the page and the file on a web server, or write the pairs into the page.',
  fileTooBig: 'The file is larger than {max} MB. Split it into smaller decks.',
  fileEmpty: 'The file holds no pairs. Write one pair on each row, such as “dog, Hund”.',
  fileWebPage:
    'The address gave a web page, not a deck. Use a direct link to the file that needs no sign-in.',
  fileWorkbook: 'This is a spreadsheet workbook. Save or export it as CSV, and use that file.',
  fileAnkiPackage:
    'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”, and use that file.',
  fileDocument:
    'This is a document, such as PDF or Word, not a deck. Copy the pairs into a plain text file, one on each row.',
  fileMedia:
    'This is a picture, a sound or a video, not a deck. Use a CSV or text file that lists the names of your pictures and sounds.',
  fileUnknown: 'This kind of file cannot be read as a deck. Use a CSV, text, JSON or H5P file.',
  fileEncoding: 'The file’s letters are in an unknown encoding. Save it again as UTF-8.',
  fileBadJson: 'The file is not valid JSON ({detail}). Check its commas, quotes and brackets.',
  fileOtherJson:
    'This JSON is neither a list of pairs nor the content.json of an H5P Memory Game. Use one of those, or the whole .h5p file.',
  archiveTooBig:
    'The archive is larger than {max} MB, packed or unpacked. Use fewer or smaller pictures and sounds.',
  archiveDamaged: 'The archive is damaged or incomplete. Export or upload it again.',
  archiveLocked:
    'The archive has a password or an unusual compression. Use the .h5p file just as H5P exports it.',
  archiveOther:
    'This zip archive is not an H5P file. Unpack it, and use the CSV, text, JSON or H5P file inside.',
  h5pOtherType: 'This H5P file holds {type}, not a Memory Game. Use an H5P Memory Game file.',

  // Warnings: the rest of the deck is played.
  rowOneSide: 'Row {row} has only one side, so it was skipped. Add the other side.',
  rowNoTriple: 'Row {row} has fewer than three sides, so it was skipped. Add what is missing.',
  rowUnclear:
    'Row {row} has too many separators, so it was skipped. Put double quotes around each side.',
  rowTitle:
    'Row {row} was taken as a title and skipped. If it belongs in the game, write it like the other rows and move it down.',
  columnUnused: 'Column {column} was left out. A row holds two sides and one note.',
  splitAtHyphens:
    'Each row was split into two sides at its hyphen. To keep the words whole, put double quotes around them.',
  cardEmpty: 'Card {number} has no picture or sound, so it was skipped. Add one in H5P.',
  mediaAddress:
    '“{address}” was left out. Name a picture or a sound by a web address, or by its path from the deck file.',
  mediaMissing:
    'The archive has no picture or sound named “{address}”, so it was left out. Add it in H5P, and export the game again.',
  moreWarnings: 'Further warnings not shown: {count}. Correct the ones above to see them.',
};

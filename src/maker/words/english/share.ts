export const share = {
  // Sharing.
  pairsLeftOut: {
    one: '{count} pair is left out, because a file or a card is missing. See Cards.',
    other: '{count} pairs are left out, because files or cards are missing. See Cards.',
  },
  listNotAdded:
    'The box under Cards holds a list that has not been added. It is not in what you share.',
  alsoShared: 'These words go out too',
  alsoSharedHint:
    'Anyone with the game can read its descriptions and the names of its missing files. Check that they give nobody away.',
  removeNames: 'Remove descriptions made of file names',
  linkAndCode: 'Link and QR code',
  linkHint: 'The game is in the link itself. After a change, hand out the new link.',
  showLink: 'Show the link',
  copyLink: 'Copy the link',
  tryLink: 'Try the link',
  projector: 'Show full screen',
  qrCode: 'QR code of the game',
  inSiteBuilder: 'Put it in a page',
  frameHint: 'Paste this line where your site builder takes HTML or embed code.',
  reachComputer:
    'Nobody else can open this link: the maker is running on this computer alone. Start it for your network or on a website, or send the game as a file.',
  reachNetwork: 'This link works only on the network that the maker is on, and not from home.',
  noLinkMedia:
    'This site has no server for uploads (a relay), so a link cannot hold this game’s photos or recordings.',
  noLinkLong:
    'This site has no server for uploads (a relay), and this game has too much text for a link.',
  sendFile: 'Send it as “One file” instead. That plays on computers, tablets and phones.',
  sendFileLocal: 'Send it as “One file” instead.',
  lacksSounds: 'This link leaves out the recordings.',
  lacksPairs: {
    one: 'It also leaves out {count} pair that needs its sound.',
    other: 'It also leaves out {count} pairs that need their sound.',
  },
  lacksBack: 'This link has plain backs, without your picture.',
  tooLongToScan:
    'This game is too long for a QR code that phones can scan. Send the link instead, or split the game.',
  paper: 'Paper',
  paperUse: 'Cards to cut out, or a worksheet to join with lines. Each has its answer key.',
  oneFile: 'One file',
  oneFileUse: 'It plays offline in a computer’s browser.',
  oneFileTablets: 'On an iPad or a phone, save it and open it at {address}. The file says so too.',
  oneFileLocal:
    'An iPad or a phone opens it on the play page of this site, once the site is on your network or the web.',
  getFile: 'Download the file',
  scorm: 'Moodle and others',
  scormUse:
    'A SCORM package for one player, with no peek. It reports a score once every pair is found.',
  getScorm: 'Download SCORM',
  site: 'Your website',
  siteUse: 'A folder to upload, and two lines to paste into a page.',
  getSite: 'Download the zip',
  packing: 'Packing…',
  made: 'Made {name} ({size}). Look in your downloads.',
  readmePlay: 'To play, open index.html. To change the game, open the zip in the maker.',
  siteSteps: 'Unzip it, upload the folder “{name}” beside your page, and paste this into the page:',
  zipOutdated:
    'You have changed the game since. These lines fit the zip that you downloaded. Download it again for the changes.',
  snippetRounds: 'Rounds work only on the folder’s own page. These lines play board by board.',
  snippetLacks:
    'Results and the switch to face-up play work only on the folder’s own page. For those, link to its index.html.',
  folderAddress: 'For Moodle, or a page elsewhere: the web address of the uploaded folder',
  classSteps:
    'If your editor removes the game, as Moodle’s does, paste this in its HTML view instead:',

  // Short links.
  shortLink: 'Short link',
  shortLinkHint: 'Anyone with this link can play. It stays the same when you update it.',
  uploadHint:
    'This uploads the game to the relay, the server at {host}: its title, options and cards ({parts}). They are encrypted first, and only someone with the link can open them.',
  pictureCount: { one: '{count} picture', other: '{count} pictures' },
  soundCount: { one: '{count} recording', other: '{count} recordings' },
  hostKey: 'The host’s key, from whoever runs this site',
  shortForGames: 'A short link follows your edits, and lets people play together from afar.',
  shortForResults: 'With a short link, results arrive by themselves.',
  typeAt: 'Or type this code at',
  keyFirst: 'Paste the host’s key first.',
  keyWrong: 'The relay needs the host’s key, and this is not it. Ask whoever runs this site.',
  makeShortLink: 'Upload and make a link',
  uploading: 'Uploading…',
  linkMade: 'The link is ready.',
  linkOutdated: 'The link still plays an earlier version.',
  printOutdated: 'The QR code still plays an earlier version. Update the link under Share.',
  linkForeign:
    'The link was last updated from another computer or copy, and plays that one’s cards.',
  askReplace: 'Replace them with these?',
  updateLink: 'Update the link',
  linkUpdated: 'The link is up to date. Whoever has it open sees that after a reload.',
  uploadAgain: 'Upload again',
  playWith: 'Play with someone',
  discardUpload: 'Discard the upload',
  stopSharing: 'Stop sharing',
  askStopSharing:
    'Stop sharing? The link will stop working for everyone, for good. The game stays in your library.',
  stopping: 'Stopping…',
  linkStopped: 'The link is stopped, and the relay has removed the game.',
  linkWasStopped: 'This game’s short link has been stopped. You can make a new one.',
  linkUnfinished: 'The last upload did not finish, so there is no short link yet.',
  linkExpired: 'The short link has expired, since nobody used it for over a year.',
  linkLost: 'The relay does not have all of this game, so its short link does not work.',
  putBack: 'Put it back under the same link',
  linkUnsaved:
    'Nothing was uploaded. While this browser saves nothing, you could not stop the link later.',
  linkGone: 'This link holds no game. It may be mistyped, stopped or expired.',
  linkElsewhere:
    'This game is on another site. Open the link, choose “Make your own copy”, and download it there.',
  relayAway: 'The relay does not answer. Check your connection, and try again.',
  relayBusy: 'The relay is busy. Try again in a moment.',
  relayDown:
    'The relay cannot use its storage just now. Try later, or tell whoever runs this site.',
  relayOwner: 'This link belongs to someone else. Duplicate the game, and share the copy.',
  relayFull: 'The link has no room for more. Stop sharing, and make a new link.',
  relayTooLarge: 'The server refused a file as too large. Tell whoever runs this site.',
  relayFiles: 'A link holds at most {max} pictures and sounds. Split the game.',
  relayFileOver:
    'A link holds no file of over {size}. Shorten the longest sound, or split the game.',
  relayGameOver: 'A link holds at most {size}. Split the game.',

  // Parts of the names of files.
  gameFile: 'memory game',
  backupFile: 'memory games',
  giftFile: 'games for a colleague',
  siteFile: 'site',

  // Paper.
  cutOuts: 'Cards',
  worksheet: 'Worksheet',
  sheetName: 'Name:',
  sheetTask: 'Draw a line to join each pair.',
  cardSize: 'Size of a card',
  whichPairs: 'Pairs',
  printBacks: 'Backs',
  printBacksHint: 'Print on both sides, turned on the long edge.',
  saveInk: 'Save ink',
  answerKey: 'Answer key',
  scanToPlay: 'Scan the code to play on a phone or tablet.',
  soundsOnPaper:
    'Some cards have only a sound. On paper they show a loudspeaker and their description.',
  print: 'Print',
  printHint: 'Print at 100%, or “actual size”, and not “fit to page”.',
};

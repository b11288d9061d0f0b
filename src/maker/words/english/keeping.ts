export const keeping = {
  saved: 'Saved',
  saving: 'Saving…',
  notSaved: 'Not saved',
  notSaving: 'Your work is not being saved.',
  storageBlocked: 'This browser does not let the maker store it.',
  storageFull:
    'This browser has no room left. Delete games and remove them for good, or free some space.',
  storageNewer: 'A newer maker has been used here. Download a backup, then reload the page.',
  becameCopy:
    'This game was changed in another tab at the same time. Both versions are kept, and this one is now a copy.',
  backupDue: 'This browser may clear your games, and your latest work has no backup.',
};

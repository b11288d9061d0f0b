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
  install: 'Install',
  installHint: 'The maker can be an app on this device.',
  installToKeep: 'This browser may clear your games. They are safer if you install the maker.',
  homeScreen: 'Keep your games safe on the Home Screen',
  homeScreenWhy:
    'Safari deletes your games after a week without a visit. An app on the Home Screen keeps them, but starts empty.',
  homeScreenAdd: 'In Safari’s Share menu, choose “Add to Home Screen”.',
  homeScreenOpen: 'Open the new app, and choose “Open my backup”.',
  fromSafari: 'Made games in Safari? Download a backup there, and open it here.',
  openBackup: 'Open my backup',
  updateReady: 'A new version of the maker is ready.',
  reload: 'Reload',
  siteGone:
    'This site is no longer at its address. Download a backup, to use your games elsewhere.',
};

import type { Words } from '../../i18n/words.js';
import type { LinkKey } from '../link-words.js';

/** The words of a table. The other languages are in `i18n/`. */
export const english = {
  startHint: 'You get a link to send. Take turns on your own devices, now or hours apart.',
  startTable: 'Start the game',
  goOn: 'Go on with a game',
  atTable: 'Playing here: {names}',
  join: 'Join the game',
  joining: 'Joining…',
  sitAgain: 'Already in this game? Choose your name.',
  tableFull: 'This game is full: it has four players. You can watch.',
  watch: 'Watch',
  watching: 'You are watching.',
  notYou: 'Not {name}?',
  playAlone: 'Play alone',
  invite: 'Invite',
  inviteTitle: 'Invite up to three people',
  inviteHint: 'Send them this link. You can make your move before they come.',
  inviteText: 'Play Memory with me!',
  freeSeat: 'Free seat',
  joined: '{name} has joined.',
  yourTurn: 'Your turn, {name}',
  theirTurn: '{name}’s turn',
  nobodysTurn: 'Waiting for someone to join',
  theirMatch: 'A match for {name}!',
  missed: 'What you missed…',
  skip: 'Skip',
  rematch: 'Rematch',
  joinRematch: 'Join the rematch',
  noTable: 'This invitation is cut short or mistyped. Ask for it again, and copy all of it.',
  noBoard: 'These cards make no board that can be shared. Tell whoever made the game.',
  tableAway: 'The server does not answer. The game goes on as soon as it does.',
  unsent: 'Your move has not been sent yet. Check your connection.',
  roomFull:
    'This link has no room for more moves on the server. Ask whoever made the game for a new link.',
  refused: 'The server has refused this game. Reload the page to try again.',
  outdated: 'Someone here plays with a newer version. Reload the page.',
};

export type TableKey = LinkKey | keyof typeof english;
export type TableWords = Words<TableKey>;

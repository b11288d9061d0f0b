// Two to four people play one board from their own devices. docs/together.md describes it.
import { html, nothing } from 'lit/html.js';
import { endingOf } from '../../memory/authoring.js';
import { newSecret, readSecret } from '../../relay/client/index.js';
import { addressIn } from '../formats/fragment.js';
import { showNotice } from '../notice.js';
import { dealFrom, type Shared } from './cards.js';
import { renderStart, showDoor } from './door.js';
import type { TableKey, TableWords } from './english.js';
import { Guest } from './guest.js';
import { Line } from './line.js';
import { Screen } from './screen.js';
import { Keeper, openTables } from './stored.js';
import { pageStyles } from './styles.js';
import { EMPTY_TABLE, gameAt, namesAt } from './table.js';
import { tableWords, troubleOf } from './words.js';

/** In place of a table's secret, it starts a table. */
const NEW = 'new';
const MOST_EARLIER = 4;
/** A browser has six connections to a host, so a hidden tab gives up its stream after this long. */
const HIDDEN_PATIENCE = 10_000;

const invitationTo = (source: Shared, secret: string): string =>
  addressIn(location.href, { game: source.fragment, purpose: 'with', data: secret });

function refuse(source: Shared, key: TableKey, words: TableWords): void {
  showNotice(words(key), html`<a href="#${source.fragment}">${words('playAlone')}</a>`);
}

function listenWhileSeen(line: Line): void {
  let timer: number | undefined;
  function follow(): void {
    clearTimeout(timer);
    if (document.hidden) timer = setTimeout(() => line.hangUp(), HIDDEN_PATIENCE);
    else line.listen();
  }
  document.addEventListener('visibilitychange', follow);
  line.listen();
  follow();
}

/** Lets "Play with someone" offer the way back, for as long as the game goes on. */
function noteNames({ line, seat }: Guest, keeper: Keeper): void {
  const game = gameAt(line.table);
  if (!game || seat === undefined) return;
  const names = endingOf(game) ? [] : namesAt(line.table);
  if (names.length !== keeper.stored.names.length) keeper.update({ names });
}

function openTable(source: Shared, secret: string, words: TableWords): [Guest, Screen] {
  const keeper = new Keeper(source.room.keys.id, secret);
  const line = new Line(source.room, secret, keeper);
  const guest = new Guest(line, keeper);
  const screen = new Screen(guest, source, invitationTo(source, secret), words);
  let told: TableKey | undefined;

  /** An invitation is given out only once its deal is on the relay, so an empty log is no table. */
  function obstacle(): TableKey | undefined {
    if (line.table.matches.length || line.unsent.length) return undefined;
    return troubleOf(line) ?? (line.isRead ? 'noTable' : undefined);
  }

  line.addEventListener('change', () => {
    const key = obstacle();
    if (key !== told) {
      if (key) refuse(source, key, words);
      else showNotice();
    }
    told = key;
    noteNames(guest, keeper);
    if (line.table.matches.length || line.unsent.length) screen.update();
  });
  listenWhileSeen(line);
  return [guest, screen];
}

function startTable(source: Shared, name: string, words: TableWords): void {
  showDoor(nothing);
  const deal = dealFrom(source, EMPTY_TABLE);
  if (!deal) return refuse(source, 'noBoard', words);
  const secret = newSecret();
  const [guest, screen] = openTable(source, secret, words);
  guest.line.send(deal);
  guest.sitDown(name);
  history.replaceState(null, '', invitationTo(source, secret));
  guest.line.addEventListener('change', function inviteOnce() {
    if (guest.seat === undefined) return;
    guest.line.removeEventListener('change', inviteOnce);
    screen.invite();
  });
}

/** @param data What follows `with.` in the address. */
export async function playTogether(source: Shared, data: string): Promise<void> {
  const words = await tableWords();
  document.head.append(Object.assign(document.createElement('style'), { textContent: pageStyles }));
  if (data !== NEW) {
    // A chat may have put a mark for italics after it.
    const secret = readSecret(data.replace(/_+$/, ''));
    return secret ? void openTable(source, secret, words) : refuse(source, 'noTable', words);
  }
  const earlier = openTables(source.room.keys.id)
    .slice(0, MOST_EARLIER)
    .map(({ secret, names }) => ({ address: invitationTo(source, secret), names }));
  const start = (name: string): void => startTable(source, name, words);
  showDoor(renderStart({ earlier, start }, words));
  if (!earlier.length) document.querySelector<HTMLElement>('.door input')!.focus();
}

// Makes a game's element show one deal of a table.
import { endingOf, lastTry, turnBack } from '../../memory/authoring.js';
import type { Behaviour, Feature, FeatureContext, Play } from '../../memory/authoring.js';
import type { Media } from '../media.js';
import { isolated } from '../names.js';
import { type TableWords } from './english.js';
import type { Guest } from './guest.js';
import { Playback } from './playback.js';
import { gameStyles } from './styles.js';
import { MAX_SEATS, namesAt } from './table.js';

/** What the page does for the game. */
export interface Host {
  guest: Guest;
  words: TableWords;
  media?: Media;
  invite(): void;
  rematch(): void;
}

function create(context: FeatureContext, host: Host): Behaviour {
  const { game: element, controller, announcer, stage, html, signal, text } = context;
  const { guest, words } = host;
  const { line } = guest;
  const playback = new Playback(guest, context, host.media);
  let names = namesAt(line.table);

  function describeTurn({ game }: Play): string {
    if (line.refusal) return text('ended');
    const { outcome } = lastTry(game);
    const name = isolated(names[game.turn] ?? '');
    const isOwn = game.turn === guest.seat;
    if (outcome === 'match') return isOwn ? text('match') : words('theirMatch', { name });
    if (playback.isReplaying) return words('missed');
    const turn = isOwn ? 'yourTurn' : names[game.turn] ? 'theirTurn' : 'nobodysTurn';
    return `${outcome === 'miss' ? `${text('noPair')} ` : ''}${words(turn, { name })}`;
  }

  function sayTurn(): void {
    const { play } = controller;
    if (play && !endingOf(play.game)) announcer.say(describeTurn(play));
  }

  function onChange(): void {
    const newcomers = namesAt(line.table).slice(names.length);
    names = namesAt(line.table);
    for (const name of newcomers) announcer.say(words('joined', { name: isolated(name) }));
    if (newcomers.length) sayTurn();
    // Only a change of an option has the element ask for the names again.
    element.setAttribute('players', `${names.length || 1}`);
    element.requestUpdate();
    playback.goOn();
  }

  function skip(): void {
    playback.skip();
    sayTurn();
  }

  const button = (label: string, look: string, act: () => void): unknown =>
    html`<button
      type="button"
      class="button ${look}"
      part="button"
      .textContent=${label}
      @click=${({ detail }: MouseEvent) => detail < 2 && act()}
    ></button>`;

  function renderButton({ game }: Play): unknown {
    if (playback.isReplaying) return button(words('skip'), 'skip', skip);
    if (names.length === MAX_SEATS || endingOf(game) || line.refusal) return undefined;
    return button(words('invite'), names[game.turn] ? 'invite' : 'invite primary', host.invite);
  }

  line.addEventListener('change', onChange, { signal });
  element.setAttribute('players', `${names.length || 1}`);
  void element.updateComplete.then(() => requestAnimationFrame(sayTurn));

  return {
    configure: (setup) => ({
      ...setup,
      players: [0, 1].map((seat) => names[seat] ?? words('freeSeat')).concat(names.slice(2)),
      dealer: { coming: () => undefined, next: ({ game }) => game.deal },
      remote: { mayPick: () => guest.isToMove, pick: (tile) => guest.pick(tile) },
    }),
    // A newcomer makes the element deal again, and a miss that shows must stay.
    resume: () => controller.play?.game ?? turnBack(guest.game),
    onEvent({ type, detail }) {
      // The focus is not on the tile, to say which it was.
      if (type === 'flip' && detail.player !== guest.seat)
        announcer.say(text('tile', { number: detail.index + 1 }));
    },
    onUpdated() {
      const sending = guest.sending.map(({ tile }) => tile);
      stage.tiles.forEach((tile, at) => tile.toggleAttribute('data-sending', sending.includes(at)));
      // Not in the midst of an update.
      queueMicrotask(() => playback.goOn());
    },
    render: {
      status: describeTurn,
      button: renderButton,
      look: () =>
        [
          guest.isToMove ? '' : 'not-to-move',
          line.refusal || (guest.seat === undefined && !guest.hasRematch) ? 'no-rematch' : '',
        ].join(' '),
      action() {
        const label = words(guest.hasRematch ? 'joinRematch' : 'rematch');
        return { name: 'start', label, rank: 2, act: host.rematch };
      },
    },
  };
}

export const tableFeature = (host: Host): Feature => ({
  name: 'together',
  styles: gameStyles,
  create: (context) => create(context, host),
});

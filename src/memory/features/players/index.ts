import { html, type TemplateResult } from 'lit';
import { asText } from '../../../shared/values.js';
import { endingOf, lastTry, pairsOf } from '../../engine/rules.js';
import { badOption, optionText } from '../../options.js';
import type { Play } from '../../setup.js';
import type { Feature, Kit } from '../feature.js';
import { lastingNode, toNode } from '../node.js';
import { describeContest, type Words } from './ending.js';

export { messages } from './messages.js';
export { styles } from './styles.js';

const MAX_PLAYERS = 4;

/** The people's names, from a count or from a list. */
function readPlayers(text: string, words: Words): string[] {
  const count = /^\d$/.test(text) ? +text : 0;
  const names = isNaN(+text)
    ? text
        .split(/[,،、，]/)
        .map(asText)
        .filter(Boolean)
    : Array.from({ length: count }, (_, player) => words.text('player', { number: player + 1 }));
  const legal = names.length > 0 && names.length <= MAX_PLAYERS;
  return legal ? names : badOption('players', text, '1, 2, 3, 4, "A, B"');
}

/** Players are told apart by shape as well as by colour. The fifth can only be the computer. */
const renderMark = (player: number): TemplateResult =>
  html`<i class="mark p${player}" aria-hidden="true"></i>`;

function renderPlayers({ game, setup }: Play, words: Words): TemplateResult {
  return html`<ul class="players" part="players">
    ${setup.players.map((name, player) => {
      const count = pairsOf(game, player);
      return html`<li aria-current=${player === game.turn && !endingOf(game)}>
        ${renderMark(player)}<b dir="auto" .textContent=${name}></b>
        <span class="count" aria-hidden="true" .textContent=${words.number(count)}></span>
        <span class="unseen" .textContent=${words.text('pairs', { count })}></span>
      </li>`;
    })}
  </ul>`;
}

/** A lone player may have a name, but has no turns, marks or rivals to show. */
const inContest =
  <Shown>(render: (play: Play, index: number) => Shown) =>
  (play: Play, index: number): Shown | undefined =>
    play.setup.players.length > 1 ? render(play, index) : undefined;

/** Several players, who take turns. */
export function create({ host, words }: Pick<Kit, 'host'> & { words: Words }): Feature {
  const row = lastingNode();

  function describeTurn({ game, setup }: Play): string | undefined {
    const { outcome } = lastTry(game);
    const turn = words.text('turn', { name: setup.players[game.turn]! });
    // "Try again" would have the player who missed take the next one's turn.
    if (outcome === 'miss') return `${words.text('noPair')} ${turn}`;
    return outcome === 'open' ? turn : undefined;
  }

  return {
    configure: (setup) => ({
      ...setup,
      players: readPlayers(optionText(host.players) || '1', words),
    }),
    render: {
      row: inContest((play) => row(renderPlayers(play, words))),
      status: inContest(describeTurn),
      mark: inContest(({ game: { finds } }, index) =>
        finds[index] ? toNode(renderMark(finds[index].player)) : undefined,
      ),
      found: inContest(({ game, setup }, index) =>
        words.text('foundBy', { name: setup.players[game.finds[index]!.player]! }),
      ),
      ending: inContest((play) => describeContest(play, words)),
    },
  };
}

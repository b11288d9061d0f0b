import { html } from 'lit';
import { lastTry, type Game } from '../../engine/rules.js';
import { optionText } from '../../options.js';
import { boardName, recordOf } from '../../record.js';
import type { Play } from '../../setup.js';
import type { Feature, Kit } from '../feature.js';
import { lastingNode } from '../node.js';
import { isNewer, replay, takeScores } from '../restore/replay.js';
import { OwnKey } from './own-key.js';
import { previousButton } from './previous.js';
import { readStored, writeStored } from './storage.js';

export const messages = { best: 'Best: {count}', previous: 'Back' };

/** Stands for a `persist` with no value. No key has a space at its end. */
const BARE = 'bare ';

/** Did a person do this? The clock, a miss that turns back and the computer act by themselves. */
const isMove = (before: Game, { game, setup }: Play): boolean =>
  game.deal !== before.deal ||
  (game.picks !== before.picks && lastTry(game).player !== setup.computer);

const isUnplayed = ({ picks, deal }: Game): boolean => !picks.length && !deal.number;

/** Keeps the game in progress and the best scores in localStorage. */
export function create(kit: Kit<typeof messages>): Feature {
  const { host, words } = kit;
  const ownKey = new OwnKey(host);
  const figure = lastingNode();
  let key: string;
  let deck: string;
  let last: Game;
  /** The stored text while it is this game's own. Any other is replaced only by a move. */
  let ours: string | null | undefined;

  function resume(fresh: Play): Game {
    const bare = fresh.setup.owner === BARE;
    deck = recordOf(fresh).deck;
    if (!bare) ownKey.release();
    key = bare ? ownKey.claim(deck) : fresh.setup.owner! + (fresh.setup.variant ?? '');
    const stored = readStored(key);
    // Older scripts stored the bare games of a page under its path. That record is only read.
    const records = [stored.record, ...(bare ? [readStored(location.pathname).record] : [])];
    for (const record of records) takeScores(record, deck, fresh.best);
    const games = records.map((record) => replay(record, fresh));
    // A page may deal another deck before its own arrives, which must replace nothing.
    const isForeign = games[0] === 'deck' || games[0] === 'options';
    ours = isForeign ? undefined : stored.text;
    return (last = games.find((game) => typeof game !== 'string') ?? fresh.game);
  }

  function onChange(play: Play): void {
    const moved = isMove(last, play);
    last = play.game;
    const { text, record } = readStored(key);
    // Another tab may have set a score since this one last looked.
    takeScores(record, deck, play.best);
    if (isNewer(record) || !(moved || text === ours)) return;
    // Or a mere visit to each of a site's addresses would leave a record.
    if (play.setup.owner === BARE && text === null && isUnplayed(last)) return;
    const news = JSON.stringify(recordOf(play));
    if (news === text || writeStored(key, news)) ours = news;
  }

  return {
    configure: (setup) => ({ ...setup, owner: optionText(host.persist, BARE) }),
    resume,
    onChange,
    render: {
      button: previousButton(kit),
      figure({ game, best }) {
        const count = game.rules.players === 1 && best[boardName(game)];
        if (!count) return undefined;
        return figure(html`<p class="figure" .textContent=${words.text('best', { count })}></p>`);
      },
    },
  };
}

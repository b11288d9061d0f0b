import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { news } from '../../news.js';
import { loadPart } from '../../parts.js';
import { fold } from '../../project.js';
import { currentRoute, go, paperAddress } from '../../route.js';
import { arrange, ORDERS, type Order } from '../../store/order.js';
import type { Summary } from '../../store/summary.js';
import { dateFormat, explain, fresh, lang, say, t, type Key } from '../../words/index.js';
import { button, iconButton, select, valueOf, type Choice } from '../controls.js';
import type { IconName } from '../icons.js';
import { Panel } from '../panel.js';
import { remove, titleOf } from './bin.js';
import { entry } from './game.js';

type Action = keyof typeof import('./actions.js');

const CHOICE = 'memory-game-maker:order';

/** In the order of the ticks, which outlast a search and the printing of those games. */
const ticked = new Set<string>();

function storedOrder(): Order {
  try {
    return ORDERS.find((order) => order === localStorage.getItem(CHOICE)) ?? 'byDate';
  } catch {
    return 'byDate';
  }
}

/** The games, to search, sort and tick. */
export class GameList extends Panel {
  static override properties: PropertyDeclarations = { games: { attribute: false } };

  declare games: Summary[];

  #query = '';
  #order = storedOrder();
  #isBusy = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!('ids' in currentRoute())) ticked.clear();
  }

  override render(): TemplateResult {
    const words = fold(this.#query).split(/\s+/);
    const fits = (game: Summary): boolean =>
      words.every((word) => game.words.includes(word) || fold(game.group ?? '').includes(word));
    // What the bar would delete or give away stays in sight.
    const shown = this.games.filter((game) => fits(game) || ticked.has(game.id));
    const groups = arrange(shown, this.#order, lang);
    const search = (event: Event): void => {
      this.#query = valueOf(event);
      this.requestUpdate();
    };
    const orders = ORDERS.map((order): Choice => [order, t(order)]);
    const hasHint = this.games.length > 1 && groups.length > 0;
    return html`<div class="sieve">
        <input
          id="search"
          type="search"
          aria-label=${t('searchGames')}
          placeholder=${t('searchGames')}
          .value=${live(this.#query)}
          @input=${search}
        />
        ${select('order', this.#order, orders, (order) => this.#sort(order as Order), t('order'))}
        ${hasHint ? html`<p class="hint">${say('tickHint')}</p>` : nothing}
      </div>
      ${repeat(
        groups,
        ([name]) => name,
        (group) => this.#group(...group),
      )}
      <p class="hint" role="status">${this.games.some(fits) ? nothing : say('noMatch')}</p>
      ${this.#bar()}`;
  }

  #sort(order: Order): void {
    this.#order = order;
    this.requestUpdate();
    try {
      localStorage.setItem(CHOICE, order);
    } catch {
      // The choice then holds for this screen.
    }
  }

  #tick(games: Summary[], isOn: boolean): void {
    for (const { id } of games) ticked[isOn ? 'add' : 'delete'](id);
    this.requestUpdate();
  }

  #box(games: Summary[], title: string): TemplateResult {
    const count = games.filter(({ id }) => ticked.has(id)).length;
    return html`<label class="tick">
      <input
        type="checkbox"
        aria-label=${t('tick', { title })}
        .checked=${live(count === games.length)}
        .indeterminate=${live(count > 0 && count < games.length)}
        @change=${() => this.#tick(games, count < games.length)}
      />
    </label>`;
  }

  #group(name: string, games: Summary[]): TemplateResult {
    const dates = dateFormat();
    const heading = html`<div class="group">
      ${this.#box(games, name)}
      <h2 translate="no"><bdi>${fresh(name)}</bdi></h2>
    </div>`;
    return html`${name ? heading : nothing}
      <ul class="games">
        ${repeat(
          games,
          ({ id }) => id,
          (game) => entry(game, dates, this.#box([game], titleOf(game))),
        )}
      </ul>`;
  }

  /** One at a time, or a second press on a slow network would make a second game. */
  async #act(name: Action, games: Summary[], untick: () => void): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.requestUpdate();
    try {
      await (await loadPart('library', import('./actions.js')))[name](games, untick);
    } catch (error) {
      news.notice(t(name), explain(error));
    }
    this.#isBusy = false;
    this.requestUpdate();
  }

  #bar(): unknown {
    const games = [...ticked].flatMap((id) => this.games.find((game) => game.id === id) ?? []);
    if (!games.length) return nothing;
    const untick = (): void => this.#tick(games, false);
    const action = (key: Key & Action, icon: IconName, kind = 'quiet'): TemplateResult =>
      button(key, () => this.#act(key, games, untick), { icon, kind, isOff: this.#isBusy });
    return html`<section id="ticked" aria-labelledby="tick-count">
      <div>
        ${iconButton('close', t('untick'), untick)}
        <b id="tick-count" role="status">${say('gameCount', { count: games.length })}</b>
        ${games.length > 1 ? action('combine', 'combine', 'primary') : nothing}
      </div>
      <div>
        ${action('reviseHard', 'flag')}
        ${button('print', () => go(paperAddress(games.map(({ id }) => id))), { icon: 'print', kind: 'quiet' })}
        ${action('give', 'download')} ${action('putInGroup', 'open')}
        ${button('delete', () => (untick(), remove(games)), { icon: 'remove', kind: 'quiet' })}
      </div>
    </section>`;
  }
}

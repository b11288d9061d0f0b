// One game, as the library shows it.
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { addGame } from '../../input/adding.js';
import { toProject } from '../../project.js';
import { addressOf } from '../../route.js';
import { library } from '../../store/library.js';
import type { Summary } from '../../store/summary.js';
import { fresh, say, t } from '../../words/index.js';
import { iconButton } from '../controls.js';
import { coloursOf, tile } from '../tile.js';
import { remove, titleOf } from './bin.js';

/** The copy is a game of its own, with no link and no assignments. */
async function duplicate(game: Summary): Promise<void> {
  const editor = await library.open(game.id);
  if (!editor) return;
  const { rows, options, list, seen, present, group } = editor.project;
  const heading = t('copyOf', { title: titleOf(game) });
  addGame(toProject({ rows, list, seen, present, group, options: { ...options, heading } }));
}

export function cover({
  cover: faces,
  back,
  face,
}: Pick<Summary, 'cover' | 'back' | 'face'>): TemplateResult {
  const [first, second = first] = faces;
  return html`<span class="cover" aria-hidden="true" style=${styleMap(coloursOf({ back, face }))}>
    <span class="back"><i></i></span>
    ${[first, second].map((each) => (each ? tile(each, { math: 'true' }) : html`<span class="back"><i></i></span>`))}
  </span>`;
}

export function entry(game: Summary, dates: Intl.DateTimeFormat, tick: unknown): TemplateResult {
  const title = titleOf(game);
  const date = dates.format(game.changed);
  return html`<li class="game">
    <a href=${addressOf(game.id)}>
      ${cover(game)}
      <b dir="auto" translate="no" title=${title}>${fresh(title)}</b>
      <span class="hint"
        >${say('pairs', { count: game.pairs })} ·
        ${fresh(date)}${game.secret ? html` · ${say('shortLink')}` : nothing}</span
      >
    </a>
    <div>
      ${tick} ${iconButton('copy', `${t('duplicate')}: ${title}`, () => duplicate(game))}
      ${iconButton('remove', `${t('delete')}: ${title}`, () => remove([game]))}
    </div>
  </li>`;
}

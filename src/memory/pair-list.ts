// A board's pairs side by side, as the ending and `study` show them.
import { css, html, nothing, type TemplateResult } from 'lit';
import { markupOf } from '../deck/deck.js';
import { renderButton, renderIcon, SPEAKER, type Button } from './buttons.js';
import type { Art } from './art.js';
import { pairsOn } from './engine/deal.js';
import { sourceOf, type Play } from './setup.js';
import { faceAt } from './state.js';
import { nameOf, renderText, written, type Card, type View } from './view.js';

const EMOJI = /^(\p{ExtPict}|\p{RI}|\p{EMod}|\u200d|\ufe0f)+$/u;

/** A small picture of a tile's face, or its text, or the name of its sound. */
export function renderSmallFace(view: View, index: number, art?: Art): unknown {
  const face = faceAt(view, index);
  const { text, lang } = nameOf(view, index);
  if (art) return html`<span role="img" aria-label=${text}>${art.draw(face.text!)}</span>`;
  const source = sourceOf(view, face.image);
  if (!source) {
    const shown = renderText(view, index);
    return EMOJI.test(face.text ?? '') ? html`<span class="emoji">${shown}</span>` : shown;
  }
  const srcset = markupOf.get(face)?.srcset;
  const image = html`<img
    alt=${text}
    lang=${lang ?? nothing}
    sizes=${srcset ? '6em' : nothing}
    srcset=${srcset ?? nothing}
    src=${source}
  />`;
  return [image, face.text && renderText(view, index)];
}

/** Where a pair's tiles lie, side by side. Of twins, only one. */
export function tilesOf(view: View, pair: number): number[] {
  const { game, setup } = view;
  const { tiles } = game.deal;
  const all = [...tiles.keys()].filter((index) => tiles[index]!.pair === pair);
  all.sort((one, other) => tiles[one]!.side - tiles[other]!.side);
  return setup.deck.pairs[pair]!.b ? all : all.slice(0, 1);
}

/** In the deck's order, which tells nothing of where they lie. */
export const pairsInOrder = (play: Play): number[] =>
  pairsOn(play.game.deal).sort((one, other) => one - other);

export const hasOnlyTwins = (play: Play): boolean =>
  !pairsOn(play.game.deal).some((pair) => play.setup.deck.pairs[pair]!.b);

function renderPair(view: View, pair: number, art?: Art): TemplateResult {
  const { note } = view.setup.deck.pairs[pair]!;
  const sides = tilesOf(view, pair).map((index) => {
    const hear = view.setup.hearing?.(view, index);
    const face = renderSmallFace(view, index, art);
    return hear
      ? html`<button type="button" class="button side" @click=${hear}>
          ${face}${renderIcon(SPEAKER)}
        </button>`
      : html`<span class="side">${face}</span>`;
  });
  return html`<li>
    ${sides}${note ? html`<small dir="auto">${written(view, note)}</small>` : nothing}
  </li>`;
}

/** A card with all of a board's pairs, and one button, which puts it aside. */
export function listCard(view: View, label: string, button: Button, art?: Art): Card {
  const content = html`<div class="body">
    <ul class=${hasOnlyTwins(view) ? 'pairs twins' : 'pairs'} part="recap">
      ${pairsInOrder(view).map((pair) => renderPair(view, pair, art))}
    </ul>
    ${view.placed('notice')} ${renderButton({ ...button, look: 'primary' })}
  </div>`;
  const title = html`<p class="title" aria-hidden="true" .textContent=${label}></p>`;
  return { label, look: 'list', content: [title, content], putAside: button.act };
}

export const listStyles = css`
  .list .card {
    align-content: start;
    width: 26em;
    min-height: 0;
    overflow: visible;
  }
  .list.wide .card {
    width: 44em;
  }
  .title {
    width: 100%;
    padding-top: 0.7em;
    font-size: 1.2em;
    font-weight: 700;
  }
  .list .body {
    padding: 0.6em 0.8em 0.8em;
  }
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 0.3em 1.2em;
    padding: 0;
  }
  .twins {
    --_thumb: calc(var(--_side) * 0.62);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
  }
  .tight .twins {
    --_thumb: calc(var(--_side) * 0.5);
  }
  .pairs li {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--_round);
    background: #8882;
  }
  .pairs small {
    width: 100%;
  }
  .pairs .side {
    position: relative;
    display: grid;
    flex: 1 0;
    place-items: center;
    align-content: center;
    min-height: 2.3em;
    padding: 0.2em 0.5em;
    background: none;
    font-weight: 400;
    line-height: 1.15;
  }
  .twins .side {
    flex: auto;
  }
  .pairs .side:first-child {
    font-weight: 700;
  }
  .pairs button.side {
    min-height: 44px;
    padding-inline-end: 1.6em;
  }
  .side > .stroked {
    position: absolute;
    inset-inline-end: 0.4em;
    width: 1.1em;
  }
  .side :is(img, [role='img'] > *, .text svg) {
    display: block;
    width: auto;
    max-width: 100%;
    height: var(--_thumb, 4.4em);
    border-radius: calc(var(--_round) / 2);
    object-fit: contain;
  }
  .side .emoji {
    font-size: calc(var(--_thumb, 3.2em) * 0.7);
  }
  .tight {
    --_thumb: 2.6em;
  }
  .list .primary {
    align-self: center;
    max-width: 22em;
  }
`;

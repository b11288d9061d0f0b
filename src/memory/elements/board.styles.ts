import { css } from '@lit/reactive-element';

export const boardStyles = css`
  :host {
    --_wanted: 140vh;
    --_gap: var(--memory-gap, clamp(5px, 1.3vmin, 10px));
  }
  /* Script reads the room from this. Its width only makes it change along with the other two. */
  .room {
    position: fixed;
    top: 0;
    visibility: hidden;
    width: calc(var(--_gap) + var(--memory-ratio, 0) * 9px);
    height: calc(var(--memory-max-height, 100svh - 24px));
    flex-grow: calc(var(--memory-ratio, 0));
    gap: var(--_gap);
    font-size: max(14px, 1em);
  }
  /* It takes its width from the page, and never from the board, which is worked out from it. */
  .game {
    --_back: var(--memory-back, var(--_accent));
    --_face: var(--memory-face, #fffaf0);
    --_radius: var(--memory-radius, calc(var(--_side) * 0.12));
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
    width: 0;
    min-width: 100%;
    font-size: var(--_em);
    isolation: isolate;
  }
  .beside {
    flex-direction: row;
  }
  .cards {
    --_back: var(--memory-back, #1c4aa6);
    --_radius: var(--memory-radius, 8% / 6%);
  }
  .board {
    display: grid;
    grid: auto-flow 1fr / repeat(var(--_columns), 1fr);
    gap: var(--_gap);
    width: var(--_width);
    max-width: 100%;
    height: var(--_height);
    -webkit-user-select: none;
    user-select: none;
  }
  /* Not laid out or painted until it is about to be seen. */
  .far {
    content-visibility: auto;
  }
  .board > div {
    display: contents;
  }
  memory-tile,
  .board > i {
    position: relative;
    border-radius: var(--_radius);
    background: #8882;
  }
  memory-tile > *,
  .back,
  .face {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    border: 0;
    border-radius: inherit;
    background: none;
  }
  .board button:focus-visible {
    z-index: 1;
    outline-offset: 2px;
  }

  /* Each side only ever turns a quarter, to its edge, so neither can show mirrored. A face
     that goes down is hidden at once, as it has nothing left to show. A side shrinks as it
     turns, or its near edge would make the page scroll. */
  .back,
  .face {
    box-shadow:
      0 0 0 1px #0002,
      0 2px 4px #0003;
    isolation: isolate;
    pointer-events: none;
    transition: transform 0.25s ease-out;
  }
  .down > .face,
  :not(.down) > .back {
    visibility: hidden;
    transform: perspective(40em) rotateY(var(--_turn, 90deg)) scaleY(0.75);
  }
  :not(.down) > .back {
    transition:
      transform 0.12s ease-in,
      visibility 0s 0.12s;
  }
  :not(.down) > .face {
    overflow: hidden;
    transition:
      transform 0.16s 0.12s ease-out,
      visibility 0s 0.12s;
  }

  .back {
    background:
      var(
        --_picture,
        repeating-radial-gradient(circle, #0000 0 9%, #fff2 10% 12%, #0000 13%),
        linear-gradient(#fff2, #0002)
      ),
      var(--_back);
    outline: 1px solid #fffb;
    outline-offset: calc(var(--_side) * -0.07);
    forced-color-adjust: none;
  }
  :hover > .back {
    filter: brightness(1.12);
  }
  /* A compass star. A deck's own picture is no valid content, which takes the star away. */
  .back::after {
    content: var(--_picture, '');
    position: absolute;
    z-index: -1;
    width: calc(var(--_side) * 0.46);
    aspect-ratio: 1;
    background: repeating-conic-gradient(#fea 0 45deg, var(--_gold) 0 90deg);
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
  }

  .face,
  .note {
    --_turn: -90deg;
    background: var(--_face);
    color: #1d2529;
  }
  @supports (color: lch(from red l 0 0)) {
    .face,
    .note {
      color: lch(from var(--_face) calc((50 - l) * 999) 0 0);
    }
  }
  .face > * {
    width: 100%;
    min-height: 0;
  }
  img {
    flex: 1;
    object-fit: var(--memory-fit, var(--_fit, cover));
  }
  .whole {
    --_fit: contain;
  }
  .text {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .face > .text {
    flex: none;
    max-height: 100%;
    padding: 0.2em 3px;
    font-weight: 600;
    line-height: 1.15;
    letter-spacing: 0;
    text-align: center;
  }
  .face > img + .text {
    max-height: 50%;
  }
  .text svg {
    width: calc(var(--_side) * 0.76);
    height: calc(var(--_side) * 0.76);
    background: var(--_face);
    vertical-align: top;
  }
  rt {
    font-size: max(12px, 50%);
  }
  /* The panel has the whole text. */
  .long {
    -webkit-mask: linear-gradient(#000 50%, #0000);
  }

  @media (forced-colors: active) {
    .face,
    .back {
      border: 1px solid;
    }
  }
`;

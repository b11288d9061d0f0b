import { css } from 'lit';

export const boardStyles = css`
  .game {
    --_gap: var(--memory-gap, clamp(5px, 1.3vmin, 10px));
    --_back: var(--memory-back, var(--_accent));
    --_face: var(--memory-face, #fffaf0);
    --_radius: var(--memory-radius, 12%);
    --_ratio: 1;
    --_ending: 0;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, max(var(--_width), 24em));
    justify-content: center;
    gap: 0.7em;
    font-size: max(14px, 1em);
    isolation: isolate;
  }
  /* A tile is as large as the height allows. The track then shrinks to the container's width. */
  .game,
  .board {
    --_height: var(--memory-max-height, 100svh - 24px) -
      (var(--_panel) + var(--_spare) + var(--_ending)) * 1em;
    --_tile: max(40.1px, ((var(--_height)) / var(--_rows) - var(--_gap)) * var(--_ratio));
    --_width: calc(var(--_columns) * (var(--_tile) + var(--_gap)) - var(--_gap));
  }
  .cards {
    --_back: var(--memory-back, #1c4aa6);
    --_radius: var(--memory-radius, 8% / 6%);
    --_ratio: 0.714;
  }
  /* The ending takes its room from the board, and covers none of it. */
  :is(.cleared, .timeout) .board {
    --_ending: 5;
  }
  .board {
    display: grid;
    /* As many columns as were dealt, or as many 40 px tiles as there is room for. */
    grid-template-columns: repeat(
      auto-fill,
      minmax(max(40px, (100% + var(--_gap)) / var(--_columns) - var(--_gap) - 0.05px), 1fr)
    );
    gap: var(--_gap);
    width: 100%;
    max-width: var(--_width);
    margin: 0 auto;
    -webkit-user-select: none;
    user-select: none;
  }
  /* Not laid out or painted until it is about to be seen. */
  .far {
    content-visibility: auto;
    contain-intrinsic-block-size: calc(
      var(--_rows) * min(var(--_tile) + var(--_gap), 100vw / var(--_columns)) / var(--_ratio)
    );
  }
  .board > div {
    display: contents;
  }
  memory-tile,
  .board > i {
    position: relative;
    aspect-ratio: var(--_ratio);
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
     that goes down is hidden at once, as it has nothing left to show. */
  .back,
  .face {
    overflow: hidden;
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
    transform: perspective(600px) rotateY(var(--_turn, 90deg));
  }
  :not(.down) > .back {
    transition:
      transform 0.12s ease-in,
      visibility 0s 0.12s;
  }
  :not(.down) > .face {
    transition:
      transform 0.16s 0.12s ease-out,
      visibility 0s 0.12s;
  }

  .back {
    --_rings: radial-gradient(#0000 66%, #fff3 67% 71%, #0000 72%);
    --_cell: 25% calc(25% * var(--_ratio));
    background:
      var(
        --_picture,
        var(--_rings) 50% / var(--_cell),
        var(--_rings) 0 0 / var(--_cell),
        linear-gradient(#fff2, #0002)
      ),
      var(--_back);
    forced-color-adjust: none;
  }
  :hover > .back {
    filter: brightness(1.12);
  }
  .back::before,
  .back::after {
    content: '';
    position: absolute;
    z-index: -1;
  }
  .back::before {
    inset: calc(6% * var(--_ratio)) 6%;
    border: 1px solid #fffb;
    border-radius: inherit;
  }
  /* A compass star. A deck's own picture is no valid content, which takes the star away. */
  .back::after {
    content: var(--_picture, '');
    width: 46%;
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
  /* A hundredth of the tile's width. Safari 15 has no such unit, and is told it by script. */
  .face:has(.text) {
    --_percent: 1cqw;
    container-type: inline-size;
  }
  .face > * {
    width: 100%;
    min-height: 0;
  }
  img {
    flex: 1;
    object-fit: var(--memory-fit, cover);
  }
  .text {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .face > .text {
    flex: none;
    max-height: 100%;
    padding: 0.2em 3%;
    overflow: hidden;
    font-size: max(12px, var(--_type) * var(--_percent));
    font-weight: 600;
    line-height: 1.15;
    -webkit-hyphens: auto;
    hyphens: auto;
    text-align: center;
  }
  .face > img + .text {
    max-height: 50%;
    font-size: max(12px, var(--_type) * 0.6 * var(--_percent));
  }
  .face .text svg {
    width: calc(76 * var(--_percent));
    height: calc(76 * var(--_percent));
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

  .matched > .face {
    outline: 3px solid #fb2;
    outline-offset: -1px;
    animation: cheer 0.5s 0.25s;
  }
  /* Sparks are the shadows of a dot: from a pair when it is found, and from all at the end. */
  .matched::after,
  .cleared .matched::before {
    content: '';
    z-index: 1;
    width: 9%;
    aspect-ratio: 1;
    border-radius: 50%;
    position: absolute;
    box-shadow:
      0 -5em #f57,
      4em -2em var(--_gold),
      3em 4em #2cb,
      -3em 4em #95e,
      -4em -2em #3af;
    opacity: 0;
    animation: sparks 0.8s 0.3s ease-out;
  }
  .cleared .matched::before {
    animation: sparks 1.1s 0.5s 2 ease-out;
  }

  .shuffled .back {
    animation: deal 0.35s;
  }
  .again .back {
    animation: again 0.35s;
  }
  @keyframes cheer {
    40% {
      transform: scale(1.1) rotate(-3deg);
    }
  }
  @keyframes sparks {
    from {
      opacity: 1;
      transform: scale(0);
    }
    60% {
      opacity: 1;
    }
  }
  /* Two names for one animation: a change of name is what plays it again. */
  @keyframes deal {
    from {
      opacity: 0;
      transform: scale(0.4) rotate(20deg);
    }
  }
  @keyframes again {
    from {
      opacity: 0;
      transform: scale(0.4) rotate(-20deg);
    }
  }
  @media (forced-colors: active) {
    .face,
    .back {
      border: 1px solid;
    }
  }
`;

import { css } from 'lit';

export const styles = [
  css`
    .players,
    .players li {
      display: flex;
      align-items: center;
    }
    .players {
      flex-wrap: wrap;
      gap: 0.45em;
      padding: 0;
    }
    .players li {
      flex: auto;
      gap: 0 0.4em;
      padding: 0.25em 0.4em;
      border: 3px solid #0000;
      border-radius: 0.7em;
      background: #8882;
      font-size: 0.9em;
    }
    /* Two to a row, where the screen is short. */
    .beside .players {
      gap: 0.25em;
      font-size: clamp(13px, var(--_room) / 26, 1em);
    }
    .game:has(.players) .status {
      text-wrap: balance;
    }
    .count {
      margin-inline-start: auto;
      padding-inline: 0.3em;
      font-weight: 700;
      white-space: nowrap;
    }

    li[aria-current='true'] {
      border-color: currentColor;
    }
    .mark {
      display: grid;
      flex: none;
      width: var(--_size, 1.25em);
      height: var(--_size, 1.25em);
      padding: calc(var(--_size, 1.25em) / 6);
      border-radius: 50%;
      background: #c2331b;
      box-shadow: 0 0 0 1.5px #fff;
      forced-color-adjust: none;
    }
    .mark::before {
      content: '';
      background: #fff;
      clip-path: circle(40%);
    }
    /* Clear of the text and of a playing card's indices, whatever the direction of the page. */
    .board .mark {
      --_size: var(--_mark);
      position: absolute;
      top: calc(var(--_mark) * -0.4);
      right: max(-7px, var(--_mark) * -0.38);
      animation: deal 0.3s 0.25s backwards;
    }
    .p1 {
      background: #1c4aa6;
    }
    .p1::before {
      clip-path: polygon(50% 0, 98% 84%, 2% 84%);
    }
    .p2 {
      background: #1d6e2e;
    }
    .p2::before {
      clip-path: inset(14%);
    }
    .p3 {
      background: #7d2fa8;
    }
    .p3::before {
      clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
    }
    .p4 {
      background: #333;
    }
    .p4::before {
      clip-path: inset(34% 0);
    }

    @media (forced-colors: active) {
      li[aria-current='false'] {
        border: 3px dotted Canvas;
      }
    }
  `,
];

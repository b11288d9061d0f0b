import { css } from 'lit';

export const styles = [
  css`
    .replay {
      display: grid;
      place-items: center;
      width: 44px;
      padding: 0;
    }
    .replay[aria-disabled='true'] {
      opacity: 0.5;
      cursor: default;
    }
    .speaker {
      width: 24px;
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .face > .speaker {
      width: 50%;
    }
    .face > * + .speaker {
      position: absolute;
      top: 5%;
      left: 5%;
      width: max(14px, 18%);
      padding: 2%;
      border-radius: 50%;
      background: var(--_face);
    }
  `,
];

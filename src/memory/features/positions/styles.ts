import { css } from 'lit';

export const styles = [
  css`
    .positions,
    .positions label {
      display: flex;
      align-items: center;
      gap: 0.45em;
    }
    .positions {
      flex-wrap: wrap;
    }
    .positions label {
      flex: 1;
    }
    .positions input {
      flex: 1;
      width: 4em;
      min-width: 4em;
      margin-inline: 2px;
      padding: 0 0.6em;
    }
    .positions p {
      width: 100%;
    }
    .positions p:empty {
      display: none;
    }

    /* A disc for the number, in place of the star. */
    .back:not(:empty) {
      color: #1d2529;
      font-size: clamp(14px, min(var(--_tile), 100vw / var(--_columns)) * 0.26, 48px);
      font-weight: 700;
    }
    .back:not(:empty)::after {
      content: '';
      width: 1.9em;
      border-radius: 50%;
      background: #fffaf0;
      clip-path: none;
    }
  `,
];

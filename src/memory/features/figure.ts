import { css } from 'lit';

/** For a feature that puts a figure beside the score. */
export const figureStyles = css`
  .figure {
    padding: 0 0.5em;
    border-radius: 0.7em;
    background: #8883;
    font-variant-numeric: tabular-nums;
  }
`;

// They come with the pack, so that a game for one screen loads none of them.

/** Inside the element. Start, practice and a hint would each change only one player's board. */
export const gameStyles = `
  .panel [part~='start'], .no-rematch [part~='start'], [part~='practise'], [part~='hint'] {
    display: none;
  }
  .not-to-move .board button { cursor: default; }
  .board [data-sending] { outline: 3px dashed var(--_highlight); outline-offset: 1px; }
  .players li { min-width: 0; }
  .players b { overflow-wrap: anywhere; }`;

export const pageStyles = `
  main:has(.door) { align-content: start; }
  .door {
    display: grid;
    gap: 1.1rem;
    max-width: 24rem;
    margin: min(8vh, 6rem) auto 0;
    padding: 0.75rem;
    overflow-wrap: anywhere;
  }
  .door :is(header, form, section) { display: grid; gap: 0.6rem; }
  .door header { justify-items: center; text-align: center; }
  .door img { width: 4.5rem; height: 4.5rem; }
  .door h2 { margin: 0; font-size: 1.6rem; }
  .door label { font-weight: 600; }
  .door input { min-height: 44px; font-weight: 400; }
  .door section { padding-top: 1rem; border-top: 1px solid #8886; }
  .door .seats { display: flex; flex-wrap: wrap; gap: 0.5rem; }
  .door .seats button { flex: auto; }
  .door a { justify-self: start; padding: 0.3rem 0; }
  .door .warning { margin: 0; }
  .under-table button { padding-inline: 0.3rem; font-size: 0.8rem; }
  @media (max-height: 30rem) {
    .door { gap: 0.6rem; max-width: 34rem; margin-top: 0; padding-block: 0; }
    .door img { display: none; }
  }`;

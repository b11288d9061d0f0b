/** Text with `{name}` gaps, or one such text for each plural form of `{count}`. */
export type Message = string | ({ other: string } & { [Form in Intl.LDMLPluralRule]?: string });

/** What fills a message's gaps. */
export type Values = Record<string, string | number>;

/** Why there is no game, or why a move was refused, to be put in words in the page's language. */
export class Problem extends Error {
  /** The key of its message, and the `code` of its `game-error`. */
  declare readonly code: string;
  declare readonly values: Values;
  /** It came of a request, which may go better the next time. */
  declare canRetry?: boolean;

  /** @param english The message itself, from a pack whose words are not in the main script. */
  constructor(code: string, values: Values = {}, english?: string) {
    super(english ?? code);
    this.code = code;
    this.values = values;
  }
}

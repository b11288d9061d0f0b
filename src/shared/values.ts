/** An option as written, trimmed. Frameworks write "not set" as null, undefined or false. */
export const asText = (value: unknown): string =>
  value == null || value === false ? '' : String(value).trim();

/** An option in which case does not matter. */
export const asWord = (value: unknown): string => asText(value).toLowerCase();

/** Present, and not written as "false". */
export const isOn = (value: unknown): boolean =>
  value != null && value !== false && asWord(value) !== 'false';

/** Freezes plain data all the way down. */
export function freeze<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(freeze);
  return value;
}

/** Turns the digits of Arabic, Persian, Hindi and East Asian keyboards into 0 to 9. */
export const plainDigits = (typed: string): string =>
  typed
    // Powers and fractions are left as they are, or 10² would become 102.
    .replace(/\P{No}/gu, (character) => character.normalize('NFKC'))
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[\u0966-\u096f]/g, (digit) => `${digit.charCodeAt(0) - 0x966}`);

// Reads a downloaded page as text. Nothing in it runs.

export const jsonIn = (page: string, id: string): string | undefined =>
  new RegExp(`<script type="application/json" id="${id}">([^<]*)`).exec(page)?.[1];

const EMBEDDED = /<(?:img|audio) data-media="([^"]+)" src="(data:[^"]+)"/g;

/** A one-file game has each picture and sound once, in its list of pairs, as a `data:` URL. */
export const embeddedIn = (page: string): Map<string, string> =>
  new Map(Array.from(page.matchAll(EMBEDDED), ([, address, data]) => [address!, data!]));

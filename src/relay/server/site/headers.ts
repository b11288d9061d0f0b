// What a browser may do with each file of the site, and how long it may keep it.

/** Rollup puts a hash of the content into these names. */
const CONTENT_NAMED = /^\/((dist|play)\/packs\/.+|maker\/modules\/.+|maker\/maker)-[\w-]{8}\.js$/;

/** Scripts come from the site alone. A game's pictures, sounds and lists may be anywhere. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  'img-src * data: blob:',
  'media-src * data: blob:',
  'connect-src * data: blob:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
];

/** It holds her library and her keys, so no page may frame it. It reads Anki's decks with wasm. */
const MAKER = {
  'Content-Security-Policy': [
    ...POLICY,
    "script-src 'self' 'wasm-unsafe-eval'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Permissions-Policy': 'microphone=(self), camera=(self), geolocation=()',
};

/** The demo and the player, which any site may frame. */
const OTHERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'Permissions-Policy': 'microphone=(), camera=(), geolocation=()',
};

const FOR_ANY_SITE = {
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

export function securityHeaders(path: string): Record<string, string> {
  // Some disks find maker/ under any spelling.
  const [, folder] = path.toLowerCase().split('/');
  if (folder === 'maker') return MAKER;
  return folder === 'dist' ? { ...OTHERS, ...FOR_ANY_SITE } : OTHERS;
}

/** An old page may ask for an old `?v=`, and the new file must not be kept under that address. */
export const cacheControl = (path: string, isOwnVersion: boolean): string =>
  isOwnVersion || CONTENT_NAMED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache';

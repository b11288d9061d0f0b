// A link in the Markdown is written for the repository. This says where it leads on the site.
import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { FRONT_PAGE, NAVIGATION } from './navigation.mjs';

const isPage = (file) =>
  /^docs\/[^/]+\.md$/.test(file) || NAVIGATION.some(({ files }) => files.includes(file));

/** All pages lie in one folder, so that their links work under any path. */
export const nameOf = (file) =>
  file === FRONT_PAGE ? 'index' : posix.basename(file, '.md').toLowerCase();

/**
 * @param from The file that has the link.
 * @returns Its `address`, if it has one on the site, and the file to `copy` there, if any.
 */
export function follow(link, from) {
  if (/^(#|[a-z]+:)/i.test(link)) return { address: link };
  const [path, hash = ''] = link.split(/(?=#)/);
  const file = posix.join(posix.dirname(from), path).replace(/\/$/, '');
  if (file === 'docs') return { address: 'index.html' };
  if (isPage(file)) return { address: `${nameOf(file)}.html${hash}` };

  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) return {};
  // As text, since hosts take a .ts file for a video. They also hide names that start with a dot.
  const address = file.startsWith('docs/')
    ? posix.relative('docs', file)
    : `source/${file.replace(/(^|\/)\./g, '$1')}.txt`;
  return { address, copy: found && file };
}

// Makes a page of each fenced block of HTML that holds a game.
import { parseFragment, serialize } from 'parse5';

const GAME = /<memory-game|<under-over-seven|class="[^"]*\bmemory-game\b/;
const SCRIPT = /(?:memory-game(?:\.all)?|under-over-seven)\.js/;

export const isExample = ({ info, content }) => info === 'html' && GAME.test(content);

const scriptsIn = (node) =>
  node.tagName === 'script' ? [node] : (node.childNodes ?? []).flatMap(scriptsIn);

/** The markup with the site's own scripts for the games, and the `files` that it then needs. */
export function exampleOf({ content, meta: { name, title } }) {
  const fragment = parseFragment(content);
  const files = [];
  for (const script of scriptsIn(fragment)) {
    const src = script.attrs.find((attribute) => attribute.name === 'src');
    if (src)
      src.value = SCRIPT.test(src.value) ? `../../dist/${SCRIPT.exec(src.value)}` : src.value;
    else {
      // The relay's Content Security Policy allows no inline script.
      const file = `${name}-${files.length + 1}.js`;
      files.push({ file, text: script.childNodes.pop()?.value ?? '' });
      script.attrs.push({ name: 'src', value: file });
    }
  }
  const isMissing = (game) =>
    new RegExp(`["< ]${game}`).test(content) && !new RegExp(`${game}(\\.all)?\\.js`).test(content);
  const games = ['memory-game', 'under-over-seven'].filter(isMissing);
  return { name, title, code: content, body: serialize(fragment), games, files };
}

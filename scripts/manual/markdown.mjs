// Markdown as GitHub reads it, with the same addresses for headings.
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { renderBlock } from './code.mjs';
import { isExample } from './examples.mjs';
import { follow, nameOf } from './links.mjs';

/** The words of an inline token, with no marks. */
export const textOf = ({ children }) =>
  children.map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');

/** Gives each heading its id, and each example a name and a title. */
function nameParts(tokens, file) {
  const slugger = new Slugger();
  let heading = '';
  let count = 0;
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'heading_open') {
      heading = textOf(tokens[at + 1]);
      token.attrSet('id', slugger.slug(heading));
    } else if (token.type === 'fence' && isExample(token)) {
      count++;
      token.meta = { name: `${nameOf(file)}-${count}`, title: `Example ${count}: ${heading}` };
    }
  }
}

function moveLinks(tokens, file) {
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const attribute = { link_open: 'href', image: 'src' }[token.type];
    if (!attribute) continue;
    token.meta = follow(token.attrGet(attribute), file);
    if (token.meta.address) token.attrSet(attribute, token.meta.address);
    else token.attrs = null;
  }
}

/** Lets a phone show a table's row as a list, with each cell under its column's heading. */
function labelCells(tokens) {
  let table;
  let headings;
  let column;
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'table_open') [table, headings] = [token, []];
    else if (token.type === 'tr_open') column = 0;
    else if (token.type === 'th_open') headings.push(textOf(tokens[at + 1]));
    else if (token.type === 'td_open') token.attrSet('data-heading', headings[column++]);
    else if (token.type === 'table_close') table.meta = { columns: headings.length };
  }
}

export const markdown = new MarkdownIt({ html: true });

// Eleventy passes a page's data as `env`.
markdown.core.ruler.push('manual', ({ tokens, env: { file } }) => {
  nameParts(tokens, file);
  moveLinks(tokens, file);
  labelCells(tokens);
});

Object.assign(markdown.renderer.rules, {
  fence: (tokens, at) => renderBlock(tokens[at]),
  heading_open(tokens, at) {
    const id = tokens[at].attrGet('id');
    return `<${tokens[at].tag} id="${id}"><a class="anchor" href="#${id}">`;
  },
  heading_close: (tokens, at) => `</a></${tokens[at].tag}>\n`,
  // A wide table scrolls by itself, and the keyboard must be able to scroll it.
  table_open: (tokens, at) =>
    `<div class="table of-${tokens[at].meta.columns}" tabindex="0"><table>`,
  table_close: () => '</table></div>\n',
  // The corner above a column of names heads nothing.
  th_open: (tokens, at, options, _, renderer) =>
    tokens[at + 1].content ? renderer.renderToken(tokens, at, options) : '<td>',
  th_close: (tokens, at) => (tokens[at - 1].content ? '</th>' : '</td>'),
});

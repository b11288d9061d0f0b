// The docs' tables of attributes, events and the like. A page marks the place of one like this:
//
//   <!-- npm run manifest: memory-game events -->
//   <!-- end -->
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { filesIn } from '../sources.mjs';

const PLACE = /(<!-- npm run manifest: (\S+) (\w+) -->)[^]*?(<!-- end -->)/g;

const HEADINGS = {
  attributes: 'Attribute',
  properties: 'Property',
  methods: 'Method',
  events: 'Event',
  slots: 'Slot',
  cssProperties: 'CSS property',
  cssParts: 'Part',
};

const withMembers = ({ members, ...element }) => ({
  ...element,
  properties: members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
  methods: members.filter(({ kind }) => kind === 'method'),
});

/** A name is a link if the page defines one for it, as in [`timer`]: classroom.md#a-clock */
function nameOf({ name, kind, parameters = [] }, page) {
  const call = kind === 'method' ? `(${parameters.map((each) => each.name).join(', ')})` : '';
  const code = `\`${name}${call}\``;
  return page.includes(`\n[${code}]: `) ? `[${code}]` : code;
}

function meaningOf({ description, readonly, default: usual }) {
  const note = usual && usual !== 'false' ? `Default: \`${usual.replaceAll("'", '')}\`.` : '';
  return [description, readonly ? 'Read-only.' : '', note].join(' ').replaceAll('|', '\\|');
}

function tableOf(element, kind, page) {
  const rows = withMembers(element)[kind].map((each) => [nameOf(each, page), meaningOf(each)]);
  return [[HEADINGS[kind], 'Meaning'], ['-', '-'], ...rows]
    .map((cells) => `| ${cells.join(' | ').replace(/\s+/g, ' ')} |`)
    .join('\n');
}

/** Each page that has such tables, and its text with them filled in. */
export async function pagesWithTables(elements) {
  const pages = [];
  for (const filepath of filesIn('docs', /\.md$/)) {
    const page = readFileSync(filepath, 'utf8');
    if (!page.match(PLACE)) continue;
    const filled = page.replace(PLACE, (_, opening, tag, kind, closing) => {
      const element = elements.find(({ tagName }) => tagName === tag);
      return [opening, tableOf(element, kind, page), closing].join('\n\n');
    });
    pages.push([filepath, await format(filled, { ...(await resolveConfig(filepath)), filepath })]);
  }
  return pages;
}

// What the site needs to know of the Markdown, besides its HTML.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { exampleOf } from './examples.mjs';
import { nameOf } from './links.mjs';
import { markdown, textOf } from './markdown.mjs';
import { NAVIGATION } from './navigation.mjs';

/** Each heading, with the words below it, and the `names` that begin its paragraphs and cells. */
function sectionsIn(tokens) {
  const sections = [];
  for (const [at, token] of tokens.entries()) {
    if (token.type !== 'inline') continue;
    const opening = tokens[at - 1];
    const words = textOf(token);
    if (opening.type === 'heading_open') {
      const id = opening.attrGet('id');
      sections.push({ id, tag: opening.tag, title: words, text: '', names: '' });
    } else if (sections.length && words) {
      const section = sections.at(-1);
      const first = token.children.find(({ content }) => content);
      section.text += /[.:?]$/.test(words) ? `${words} ` : `${words} · `;
      if (first.type === 'code_inline') section.names += `${first.content} `;
    }
  }
  return sections;
}

function readPage(file) {
  const source = readFileSync(file, 'utf8');
  const tokens = markdown.parse(source, { file });
  const sections = sectionsIn(tokens);
  if (sections[0]?.tag !== 'h1') throw new Error(`${file} must begin with a title: # Like this`);
  return {
    file,
    source,
    address: `${nameOf(file)}.html`,
    title: sections[0].title,
    sections,
    examples: tokens.filter(({ type, meta }) => type === 'fence' && meta).map(exampleOf),
    linked: tokens.flatMap(({ children }) => children ?? []).flatMap(({ meta }) => meta ?? []),
  };
}

/** Every page: those of docs/, and those that the navigation takes from elsewhere. */
export function readPages() {
  const inDocs = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const listed = NAVIGATION.flatMap(({ files }) => files).filter(existsSync);
  return [...new Set([...listed, ...inDocs.map((name) => `docs/${name}`)])].map(readPage);
}

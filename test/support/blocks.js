// The examples that the docs give, so that a test runs the very text.
import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';

/** The fenced blocks of one language in a Markdown file, by its path in the repository. */
export const blocksIn = (file, language) =>
  new MarkdownIt()
    .parse(readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8'), {})
    .filter(({ info }) => info === language)
    .map(({ content }) => content);

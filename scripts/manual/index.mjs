// Writes site/docs/ from the Markdown in docs/. Eleventy makes the pages, with src/manual/theme/.
import { cpSync, writeFileSync } from 'node:fs';
import Eleventy from '@11ty/eleventy';
import { build } from 'esbuild';
import { writePictures } from '../fluent-emoji.mjs';
import { addModule, writeLicences } from '../licences.mjs';
import { writeJson } from '../sources.mjs';
import { markdown } from './markdown.mjs';
import { NAVIGATION } from './navigation.mjs';
import { readPages } from './pages.mjs';

const SITE = 'site/docs';
const SOURCE = 'src/manual';

function groupsOf(pages) {
  return NAVIGATION.map(({ files, ...group }) => ({
    ...group,
    links: pages
      .filter(({ file }) => files.includes(file))
      .map(({ title, address }) => ({ title, address })),
  })).filter(({ links }) => links.length);
}

/** The Markdown has no front matter, which a reader of the repository would see. So its data is here. */
function addPages(eleventy, pages) {
  const groups = groupsOf(pages);
  const inOrder = groups.flatMap(({ links }) => links);
  for (const { file, source, address, title, sections, examples } of pages) {
    const isThis = (link) => link.address === address;
    const at = inOrder.findIndex(isThis);
    eleventy.addTemplate(`${address}.md`, source, {
      layout: 'page.njk',
      permalink: address,
      // With no template language, {{ is text.
      templateEngineOverride: 'md',
      file,
      title,
      headings: sections.filter(({ tag }) => tag === 'h2'),
      groups,
      group: groups.find(({ links }) => links.some(isThis))?.title,
      previous: inOrder[at - 1],
      next: inOrder[at + 1],
    });
    for (const example of examples) {
      const permalink = `examples/${example.name}.html`;
      eleventy.addTemplate(`${example.name}.njk`, '', {
        layout: 'example.njk',
        permalink,
        example,
      });
    }
  }
}

/** What the pages link to, and what their examples load. */
function writeFiles(pages) {
  cpSync('docs/examples', `${SITE}/examples`, { recursive: true });
  cpSync('demo/media', `${SITE}/examples/media`, { recursive: true });
  for (const { address, copy } of pages.flatMap(({ linked }) => linked))
    if (copy) cpSync(copy, `${SITE}/${address}`);
  for (const { code, files } of pages.flatMap(({ examples }) => examples)) {
    writePictures(code, `${SITE}/examples`);
    for (const { file, text } of files) writeFileSync(`${SITE}/examples/${file}`, text);
  }
}

function writeSearchData(pages) {
  const entries = pages.flatMap(({ address, title: page, sections }) =>
    sections.map(({ id, tag, ...words }) => ({
      id: tag === 'h1' ? address : `${address}#${id}`,
      page,
      ...words,
    })),
  );
  writeJson(SITE, 'search.json', entries);
}

async function writeScriptsAndSheets() {
  const { metafile } = await build({
    entryPoints: {
      manual: `${SOURCE}/main.ts`,
      example: `${SOURCE}/example.ts`,
      playground: `${SOURCE}/playground/playground.ts`,
      page: `${SOURCE}/styles/page.css`,
      frame: `${SOURCE}/styles/frame.css`,
    },
    outdir: SITE,
    bundle: true,
    minify: true,
    target: ['es2022', 'safari15.4'],
    metafile: true,
  });
  for (const [file, { inputs }] of Object.entries(metafile.outputs))
    for (const module of Object.keys(inputs)) addModule(module, file);
  writeLicences(SITE);
}

export async function writeManual() {
  const pages = readPages();
  function config(eleventy) {
    eleventy.setLibrary('md', markdown);
    eleventy.setIncludesDirectory('theme');
    addPages(eleventy, pages);
  }
  await new Eleventy(SOURCE, SITE, { config, configPath: false, quietMode: true }).write();
  writeFiles(pages);
  writeSearchData(pages);
  await writeScriptsAndSheets();
}

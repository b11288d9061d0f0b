// A fenced block as the site shows it: coloured, with a Copy button, and beside its game if it has one.
import { escapeUTF8 as escape } from 'entities';
import highlighter from 'highlight.js/lib/common';
import nginx from 'highlight.js/lib/languages/nginx';

highlighter.registerLanguage('nginx', nginx);
highlighter.registerAliases(['vue', 'svelte'], { languageName: 'xml' });

const coloured = (code, language) =>
  highlighter.getLanguage(language)
    ? highlighter.highlight(code, { language }).value
    : escape(code);

const listing = (code, language, link = '') => `<div class="listing">
  <div class="tools"><span>${escape(language)}</span>${link}<copy-button></copy-button></div>
  <pre tabindex="0"><code>${coloured(code.trimEnd(), language)}</code></pre>
</div>`;

export function renderBlock({ content, info, meta: example }) {
  if (!example) return listing(content, info);
  // A frame keeps an example's styles, ids and scripts to itself, and loads only when it is near.
  const address = `examples/${example.name}.html`;
  return `<div class="example">
    <iframe src="${address}" title="${escape(example.title)}" loading="lazy"></iframe>
    ${listing(content, info, `<a href="${address}">Open alone</a>`)}
  </div>`;
}

// What VS Code and JetBrains' editors need to complete the tags, made from custom-elements.json.
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import { getVsCodeCssCustomData } from 'custom-element-vs-code-integration';
import { getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';
import { readJson, writeJson } from './sources.mjs';

const FOLDER = 'lib/editors';

/** Listed on a tag, they would fill the screen. Each has its own text where it is written. */
const OPTIONS = { hideCssPropertiesDocs: true, hideCssPartsDocs: true, hideMethodDocs: true };

/** The games share some names in CSS, which an editor would offer twice. Memory's text stays. */
function withoutRepeats(manifest) {
  const seen = new Set();
  const isNew = ({ name }) => !seen.has(name) && seen.add(name);
  for (const element of manifest.modules[0].declarations) {
    element.cssProperties &&= element.cssProperties.filter(isNew);
    element.cssParts &&= element.cssParts.filter(isNew);
  }
  return manifest;
}

/** The generator knows of no attribute that may stand alone, as `face-up` does. */
function withBareAttributes(webTypes) {
  for (const { attributes } of webTypes.contributions.html.elements)
    for (const { value } of attributes) value.required = !value.type.includes('boolean');
  return webTypes;
}

export function writeEditorData() {
  const manifest = withoutRepeats(readJson('custom-elements.json'));
  const make = (generator) => JSON.parse(generator(manifest, OPTIONS));
  writeJson(FOLDER, 'vscode.html-custom-data.json', make(getVsCodeHtmlCustomData));
  writeJson(FOLDER, 'vscode.css-custom-data.json', make(getVsCodeCssCustomData));
  writeJson(FOLDER, 'web-types.json', {
    'js-types-syntax': 'typescript',
    ...withBareAttributes(make(getWebTypesData)),
  });
}

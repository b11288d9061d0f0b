// The notices for the packages that are bundled into the scripts.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OWN = 'memory-game-element';
const ART = 'Fluent Emoji (the travel pictures), https://github.com/microsoft/fluentui-emoji';

const read = (file) => readFileSync(file, 'utf8').trim();

function licenceOf(name) {
  if (name === OWN) return read('LICENSE');
  // The art package names its licence and author, but holds no licence file.
  if (name === ART)
    return read('LICENSE').replace(/^Copyright.*$/m, 'Copyright (c) Microsoft Corporation.');
  const folder = join('node_modules', name);
  const find = (pattern) => readdirSync(folder).find((file) => pattern.test(file));
  const file = find(/^licen[cs]e/i);
  if (file) return read(join(folder, file));
  // Some of pg's parts end their README with it.
  const readme = find(/^readme/i);
  const [, licence] = readme ? read(join(folder, readme)).split(/^#+ licen[cs]e\s*$/im) : [];
  if (!licence?.includes('Copyright')) throw new Error(`${name} has no licence file.`);
  return licence.trim();
}

/** A module's package. Two modules in src/ are generated from one. */
function packageOf(id) {
  const path = id.replaceAll('\\', '/');
  if (path.endsWith('travel/shapes.ts')) return ART;
  if (path.endsWith('temml-styles.ts')) return 'temml';
  return /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? OWN;
}

/** For each package, the built files that hold some of it. */
const filesWith = new Map([[OWN, new Set()]]);

export function addPackage(name, file) {
  filesWith.set(name, (filesWith.get(name) ?? new Set()).add(file));
}

export const addModule = (id, file) => addPackage(packageOf(id), file);

export const listPackages = {
  name: 'list-packages',
  generateBundle({ dir, file }, bundle) {
    for (const { fileName, modules = {} } of Object.values(bundle))
      for (const [id, { renderedLength }] of Object.entries(modules))
        if (renderedLength) addModule(id, file ?? `${dir}/${fileName}`);
  },
};

/** Each licence that applies below these folders, with its files. Packages may share one. */
export function noticesIn(...folders) {
  const notices = new Map();
  for (const [name, all] of filesWith) {
    const files = [...all].filter((file) => folders.some((folder) => file.startsWith(folder)));
    if (!files.length) continue;
    const licence = licenceOf(name);
    const same = notices.get(licence) ?? { names: [], files: [] };
    notices.set(licence, { names: [...same.names, name], files: [...same.files, ...files] });
  }
  return [...notices].map(([licence, { names, files }]) => ({
    text: `== ${names.join(', ')} ==\n\n${licence}\n\n`,
    files: [...new Set(files)],
  }));
}

export function writeLicences(folder) {
  const texts = noticesIn(folder).map(({ text }) => text);
  writeFileSync(`${folder}/LICENSES.txt`, texts.join(''));
}

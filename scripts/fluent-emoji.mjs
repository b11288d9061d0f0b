// The pictures of the demo and of the manual's examples.
import { mkdirSync, writeFileSync } from 'node:fs';
import { readJson } from './sources.mjs';

let icons;

/** Each `pictures/NAME.svg` in the markup is the picture of that name in the deck's art. */
export function writePictures(markup, folder) {
  icons ??= readJson('node_modules/@iconify-json/fluent-emoji-flat/icons.json').icons;
  mkdirSync(`${folder}/pictures`, { recursive: true });
  for (const [path, name] of markup.matchAll(/pictures\/([\w-]+)\.svg/g)) {
    if (!icons[name]) throw new Error(`Fluent Emoji has no picture for ${path}.`);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${icons[name].body}</svg>`;
    writeFileSync(`${folder}/${path}`, svg);
  }
}

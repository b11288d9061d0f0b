// A class's results with no relay: through a camera, and pasted.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { correctCard, LIST, NAMES, playAsClass } from '../support/class-of-24.js';
import { becomes, violations, workbench } from '../support/maker.js';
import { chromiumOnly } from '../support/pages.js';
import { assign, boardOf, giveName, handIn, play, readReport } from '../support/pupils.js';
import { addPhotos } from '../support/school.js';

const folder = mkdtempSync(join(tmpdir(), 'camera-'));
after(() => rmSync(folder, { recursive: true }));
const film = join(folder, 'class.mjpeg');
writeFileSync(film, '');
const bench = await workbench([
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${film}`,
]);

test(
  '24 pupils’ codes give a report of what they did, by paste and by camera',
  chromiumOnly,
  async () => {
    const maker = await bench.maker({ list: LIST });
    const handedIn = [];
    const expected = await playAsClass(await assign(maker, NAMES), {
      open: bench.phone,
      leave: async (page) => handedIn.push(await handIn(page)),
      correct: () => correctCard(maker),
      async whileOffline(page, work) {
        await page.setOfflineMode(true);
        await work();
      },
    });

    // A second computer gets the assignment, before any result has come.
    await maker.page.bringToFront();
    const page = maker.page.url();
    await maker.load();
    const backup = await maker.fileFrom('#backUp');
    const other = await bench.maker();
    assert.match(await other.add([backup]), /Added 1 assignment/);

    await maker.page.bringToFront();
    await maker.page.goto(page);
    await maker.page.waitForSelector('#roll');
    const thread = handedIn.map(({ code }, at) => `[09:${at}] done!! ${code}😀`).reverse();
    assert.match(await maker.paste(thread.join('\n> ')), /^Found 26 new codes. 1 code is older/);
    await becomes(maker.page, readReport, expected);
    assert.deepEqual(await violations(maker.page), []);

    writeFileSync(film, Buffer.concat(handedIn.flatMap(({ photo }) => Array(10).fill(photo))));
    await other.page.bringToFront();
    await other.click('#myClasses');
    await other.click('.lines a');
    await other.click('.assignments a');
    await other.click('#scanCodes');
    // The film goes round until each code has been seen.
    other.page.setDefaultTimeout(90_000);
    await becomes(other.page, readReport, expected);
    await becomes(other.page, () => document.querySelectorAll('#ticks li').length, 25);
    const camera = await other.page.evaluateHandle(() => document.querySelector('video').srcObject);
    assert.deepEqual(await violations(other.page), []);
    await other.click('dialog #done');
    await other.page.waitForFunction((camera) => !camera.active, {}, camera);
  },
);

test(
  'a photo game is assigned as a file, and a photo of a code is read',
  chromiumOnly,
  async () => {
    const maker = await bench.maker();
    await addPhotos(maker, ['IMG_001', 'IMG_002', 'IMG_003']);
    await maker.show('Assign');
    await maker.click('#wayFaceUp');
    await maker.click('#assign[aria-disabled=false]');
    await maker.page.waitForSelector('#asFile[open]');
    const page = await bench.fromDisk(await maker.fileFrom('#getFile'));
    await giveName(page, 'Ann');
    await play(page, { finds: [1] });
    await page.reload();
    await boardOf(page);
    const { photo } = await handIn(page);
    assert.deepEqual([page.fetched, page.problems], [[], []]);

    await maker.page.bringToFront();
    await maker.click('#scanCodes');
    await maker.upload([bench.write('code.jpg', photo)], '#scanPhoto');
    await maker.says('#begun li', 'Ann 1 of 3');
  },
);

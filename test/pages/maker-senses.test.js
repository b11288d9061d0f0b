// Emoji for words, the microphone and Read aloud.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listOf, workbench } from '../support/maker.js';
import { chromiumOnly } from '../support/pages.js';

const bench = workbench();

const chosen = (maker) => maker.texts('.offers [aria-pressed=true]');

test('exact names are filled in, and a keyword is only offered', async () => {
  const maker = await bench.maker({
    list: 'German\tEnglish\nder Hund\tdog\nMilch\tmilk\nBank\tbench\nobwohl\talthough',
  });
  await maker.click('#findPictures');
  await maker.says('.offers b', ['der Hund', 'Milch', 'Bank']);
  assert.deepEqual(await chosen(maker), ['🐕']);
  await maker.click('.offers li:nth-child(2) ::-p-text(🥛)');
  await maker.click('#usePictures');
  await maker.hasCards([
    'der Hund',
    '🐕\ndog',
    'Milch',
    '🥛\nmilk',
    'Bank',
    'bench',
    'obwohl',
    'although',
  ]);
  assert.deepEqual(maker.server.requests.filter((path) => path.includes('emoji')).sort(), [
    '/site/maker/emoji/de.json',
    '/site/maker/emoji/en.json',
  ]);
});

test('a column’s language is asked for, and never guessed', async () => {
  const maker = await bench.maker({ list: 'Rock\tskirt\nKatze\tcat' });
  await maker.click('#findPictures');
  assert.match(await maker.text('dialog .hint'), /Choose the language/);
  await maker.page.select('[name=words-lang]', 'de');
  await maker.expect(() => chosen(maker), ['🐈']);
});

for (const [lang, word] of [
  ['ar', 'الكَلب'],
  ['tr', 'Köpek'],
  ['ja', 'イヌ'],
]) {
  test(`a word in ${lang} gets its emoji as its partner`, async () => {
    const maker = await bench.maker();
    await maker.newGame();
    await maker.click('#addPair');
    await maker.page.waitForSelector('.text');
    await maker.fill('.text', word);
    await maker.page.select('[name=lang-a]', lang);
    await maker.click('#findPictures');
    await maker.expect(() => chosen(maker), ['🐕']);
    await maker.click('#usePictures');
    await maker.hasCards([word, '🐕']);
  });
}

test('names that do not load can be asked for again', async () => {
  const maker = await bench.maker({ list: 'German\tEnglish\nHund\tdog\nKatze\tcat' });
  maker.server.routes['/site/maker/emoji/de.json'] = (_, response) => response.writeHead(503).end();
  await maker.click('#findPictures');
  assert.match(await maker.text('#refusal'), /did not load/);
  delete maker.server.routes['/site/maker/emoji/de.json'];
  await maker.click('#tryAgain');
  await maker.expect(() => chosen(maker), ['🐕', '🐈']);
});

/** A microphone that hears a tone of `window.volume`, through the browser's own recorder. */
const withMicrophone = (page) =>
  page.evaluateOnNewDocument(() => {
    window.volume = 0.2;
    navigator.mediaDevices.getUserMedia = async () => {
      if (window.isDenied) throw new DOMException('No', 'NotAllowedError');
      const context = new AudioContext();
      const [tone, output] = [context.createOscillator(), context.createMediaStreamDestination()];
      tone.connect(new GainNode(context, { gain: window.volume })).connect(output);
      tone.start();
      Object.assign(window, { context, stream: output.stream });
      return output.stream;
    };
  });

async function speak(maker) {
  await maker.click('#take');
  await maker.page.waitForSelector('#take.live');
  const start = await maker.page.evaluate(() => window.context.currentTime);
  await maker.page.waitForFunction((start) => window.context.currentTime > start + 0.6, {}, start);
}

test(
  'each card is recorded in turn, as WAV, and closing keeps what was being said',
  chromiumOnly,
  async () => {
    const maker = await bench.maker({ list: listOf(3), prepare: withMicrophone });
    await maker.click('#record');
    await speak(maker);
    await maker.page.keyboard.press(' ');
    await maker.says('#place', 'Pair 2 of 3. word 2');
    await maker.click('#listenToLast');
    await speak(maker);
    await maker.page.keyboard.press('Escape');
    await maker.expect(async () => (await maker.page.$$('.card .audio')).length, 2);
    assert.equal(await maker.page.evaluate(() => window.stream.active), false);

    const { pairs } = await maker.record();
    assert.deepEqual(
      pairs.map(({ a }) => a.audio?.slice(0, 14)),
      ['data:audio/wav', 'data:audio/wav', undefined],
    );
    const [seconds, peak] = await maker.page.evaluate(async (address) => {
      const sound = await new AudioContext().decodeAudioData(
        await (await fetch(address)).arrayBuffer(),
      );
      return [sound.duration, Math.max(...sound.getChannelData(0).slice(0, 30_000))];
    }, pairs[0].a.audio);
    assert.ok(seconds > 0.3 && peak > 0.6, `${seconds} s, at ${peak}`);
    assert.deepEqual(maker.page.problems, []);
  },
);

test('a refused microphone and a silent one each get a message', chromiumOnly, async () => {
  const maker = await bench.maker({ list: listOf(2), prepare: withMicrophone });
  await maker.page.evaluate(() => Object.assign(window, { isDenied: true, volume: 0 }) && 0);
  await maker.click('#record');
  await maker.click('#take');
  assert.match(await maker.text('#refusal'), /not allowed/);
  await maker.page.evaluate(() => (window.isDenied = false));
  await speak(maker);
  await maker.click('#take');
  assert.match(await maker.text('#refusal'), /Nothing was heard/);
  await maker.says('#place', 'Pair 1 of 2. word 1');
});

test('Read aloud is heard in the column’s language, or says that there is no voice', async () => {
  const maker = await bench.maker({ list: 'German\tEnglish\n🐕 Hund\tdog\nKatze\tcat' });
  await maker.page.evaluate(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ name: 'Anna', lang: 'de-DE', localService: true }];
    speechSynthesis.speak = ({ text, lang }) => window.said.push([text, lang]);
  });
  await maker.click('#readAloud');
  await maker.click('.a .audio');
  assert.deepEqual(await maker.page.evaluate(() => window.said), [['Hund', 'de-DE']]);
  assert.match(
    await maker.news(() => maker.click('.b .audio')),
    /no voice for this language: English/,
  );
});

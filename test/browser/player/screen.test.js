// The page around a game, and the progress that the browser keeps.
import { expect } from 'chai';
import { wordsIn } from '../../../src/i18n/words.ts';
import { english } from '../../../src/player/english.ts';
import { readLink } from '../../../src/player/formats/link.ts';
import { browserKeeper } from '../../../src/player/keeper.ts';
import { showSession } from '../../../src/player/screen.ts';
import { Session } from '../../../src/player/session.ts';
import { listOf } from '../../support/games.js';
import { all, becomes, click, says } from '../../support/waiting.js';
import { ANIMALS, clear, handoutOf, ready, visit } from './support.js';

const open = (handout) =>
  visit(() => showSession(new Session(handout, browserKeeper(handout)), wordsIn('en', english)));

describe('the player', () => {
  it('says so when earlier progress fits none of a new edition’s cards', async () => {
    const options = { results: 'true' };
    clear(await open(handoutOf(ANIMALS, options)));
    await open({ ...handoutOf(listOf(3), options), edition: 'cccccc' });
    await says('.bar .warning', /starts again/);
  });

  it('starts afresh for another game, and for a new edition of one that is done with', async () => {
    clear(await open(handoutOf(ANIMALS)));
    for (const other of [{ edition: 'cccccc' }, { mark: 'cccccc', options: { results: 'true' } }])
      expect((await open({ ...handoutOf(ANIMALS), ...other })).state.phase).to.equal('ready');
  });

  it('keeps a game for each way to play, from visit to visit', async () => {
    const handout = handoutOf(listOf(8), { switch: 'true' });
    const first = await open(handout);
    first.flip(0);
    const hidden = first.state.tiles;
    await click('#playUp', 2);
    (await ready(first)).flip(1);
    const faceUp = first.state.tiles;
    expect(faceUp.every(({ face }) => face)).to.equal(true);

    const second = await open(handout);
    expect(second.state.tiles).to.deep.equal(faceUp);
    await click('#playUp');
    await becomes(() => second.state.tiles, hidden);
  });

  it('ends with the teacher’s message as text, and a link that names its site', async () => {
    const link = 'https://example.org/next?a=1';
    clear(await open(handoutOf(ANIMALS, { message: '<b>Well done</b>', link })));
    await says('[slot=ending]:not(:empty)', ['<b>Well done</b>', 'example.org']);
    expect(all('[slot=ending] a')[0].href).to.equal(link);
  });

  it('loses no game to an idle tab that is closed', async () => {
    const handout = handoutOf(listOf(4));
    await open(handout);
    clear(await open(handout));
    dispatchEvent(new Event('pagehide'));
    expect((await open(handout)).state.phase).to.equal('over');
  });

  it('goes on from progress of version 1', async () => {
    const stored = async (name) => (await fetch(`/test/fixtures/player/${name}`)).text();
    const handout = readLink((await stored('link-1.txt')).trim());
    const { key, value } = JSON.parse(await stored('progress-1.json'));
    localStorage.setItem(key.replace('/site/play/', location.pathname), JSON.stringify(value));
    const game = await open(handout);
    await says('.count', /2 of 4/);
    expect(game.save().game).to.deep.include({ deal: 1, picks: [0] });
  });
});

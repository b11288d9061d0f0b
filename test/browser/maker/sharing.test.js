// The Share and Print screens.
import { expect } from 'chai';
import sinon from 'sinon';
import { go, paperAddress } from '../../../src/maker/route.ts';
import { toRecord } from '../../../src/maker/store/record.ts';
import { readLink } from '../../../src/player/formats/link.ts';
import { listOf } from '../../support/games.js';
import { toRow } from '../../../src/maker/project.ts';
import * as maker from './support.js';

const { all, click, fill, find, openGame, project, says, show } = maker;

describe('Share', () => {
  it('says where a link or a code cannot work, and what does', async () => {
    openGame(listOf(400), {}, 'share');
    await says('#reach', /running on this computer alone/);
    await says('#no-code', /too long for a QR code.*Send the link/);
    await says('maker-downloads', /An iPad or a phone opens it on the play page/);
    await says('maker-downloads', /reports a score once every pair is found/);
    expect(readLink(maker.values('#address')[0].split('#')[1]).pairs).to.have.length(400);
    await show('Cards');
    await maker.add([maker.photo('Lima.jpg')]);
    await show('Share');
    await says('#no-link', /a relay\), so a link cannot hold.*Send it as “One file”/);
  });

  it('says that a game with no pair cannot be handed out', async () => {
    await click('#newGame');
    await show('Share');
    await says('#no-pairs', /no pair to play/);
  });

  it('gives a link that opens in the maker as the same game', async () => {
    await maker.paste('German\tEnglish\nHund\tdog\nhalb\t$\\frac12$');
    await show('Play');
    await fill('[name=speak]', 'a');
    await show('Share');
    const [made, link] = [toRecord(project()), (await find('#address')).value];
    await maker.emptyLibrary();
    await maker.paste(link);
    await maker.becomes(() => toRecord(project()), made);

    await maker.emptyLibrary();
    await maker.paste(`> ${link.replace(/.{72}/g, '$&\n> ')}\n> Have fun!`);
    await maker.becomes(() => toRecord(project()), made);
  });

  it('gives a link that is known by its game, and adds its pairs to another', async () => {
    const first = openGame('Hund\tdog\nKatze\tcat', { heading: 'Tiere' }, 'share');
    const link = (await find('#address')).value;
    expect(all('#address')[0].closest('details').open).to.equal(false);
    await maker.follow('#home');
    expect(await maker.paste(link)).to.equal('You already had 1 game.');
    expect(maker.currentEditor()).to.equal(first);

    first.changeOptions({ timer: '60' });
    await maker.paste(link);
    await maker.holds('[name=heading]', ['Tiere (copy)']);

    openGame('Katze\tcat\nMaus\tmouse');
    await fill('#list', link);
    await maker.newsOf(() => click('#addList'));
    await maker.hasCards(['Katze', 'cat', 'Maus', 'mouse', 'Hund', 'dog']);
    expect([project().list, maker.library.games.length]).to.deep.equal(['', 3]);
  });

  it('has no word about pupils, and neither has Play', async () => {
    openGame(listOf(4), { results: 'true', players: '2' }, 'share');
    const { options } = readLink((await find('#address')).value.split('#')[1]);
    expect(options).to.deep.equal({ players: '2' });
    await says('maker-app', /^(?![^]*(pupil|class|teacher))/i);
    await show('Play');
    await find('maker-options details');
    await says('maker-app', /^(?![^]*(pupil|class|teacher))/i);
  });
});

describe('Print', () => {
  it('leaves a photo’s file name off the key, and counts the words with no picture', async () => {
    await maker.add([maker.photo('Tom_Baker.jpg')]);
    const editor = maker.currentEditor();
    const rows = [{ a: { text: 'Kuh' }, b: { text: '🐄' } }, { a: { text: 'Tisch' } }].map(toRow);
    editor.change({ rows: [...editor.project.rows, ...rows] });
    expect(editor.project.rows[0].a.alt).to.equal('Tom Baker');
    go(paperAddress([editor.id]));
    await says('.key tr', ['1', '2 Kuh 🐄', '3 Tisch Tisch']);
    await says('.print-screen .panel', /1 word has no emoji/);
  });

  it('has a key with every pair and the code, and can save backs, key and ink', async () => {
    const long = 'a definition that runs on '.repeat(12).trim();
    openGame(`Hund\tdog\nlong\t${long}`, {}, 'share');
    await maker.follow('#printCards');
    await says('.key tr', ['1 Hund dog', `2 long ${long}`]);
    await find('.key .qr');
    for (const { scrollHeight, clientHeight } of all('.cell .words'))
      expect(scrollHeight).to.be.at.most(clientHeight + 1);

    const colourOf = (selector) => getComputedStyle(all(selector)[0]).backgroundColor;
    await click('[name=save-ink]');
    await maker.becomes(
      () => ['.cell .back', '.cell .tile'].map(colourOf),
      Array(2).fill('rgb(255, 255, 255)'),
    );
    await click('[name=backs]');
    await click('[name=key]');
    await maker.becomes(() => [all('.sheet').length, all('.key').length], [1, 0]);
    // These choices hold for the visit.
    for (const name of ['save-ink', 'backs', 'key']) await click(`[name=${name}]`);

    const print = sinon.stub(window, 'print');
    await click('#print');
    await maker.becomes(() => print.callCount, 1);
  });

  it('has a worksheet whose key joins the pairs, and prints several games', async () => {
    const games = [
      openGame(listOf(5), { heading: 'One' }),
      openGame(listOf(3), { heading: 'Two' }),
    ];
    go(paperAddress(games.map(({ id }) => id)));
    await click('#worksheet');
    await says('.worksheet h2', ['One', 'Two', 'One', 'Two']);
    const [sheet, , key] = all('.worksheet');
    const wordsOn = (page) => [...page.querySelectorAll('li')].map((box) => box.textContent.trim());
    expect(wordsOn(key)).to.deep.equal(wordsOn(sheet));
    expect(sheet.querySelectorAll('line')).to.have.length(0);
    const { top } = key.querySelector('.joins svg').getBoundingClientRect();
    const wordAt = (column, y) =>
      [...key.querySelectorAll('ol')[column].children]
        .find((box) => box.getBoundingClientRect().bottom > top + y.baseVal.value)
        .textContent.trim();
    const joined = [...key.querySelectorAll('line')].map(
      ({ y1, y2 }) => `${wordAt(0, y1)}\t${wordAt(1, y2)}`,
    );
    expect(joined).to.have.members(listOf(5).split('\n'));
    await click('#cutOuts');
    await says('.key h2', ['One', 'Two']);
    const kinds = all('.sheet, .key').map(({ classList }) => [...classList].at(-1));
    expect(kinds).to.deep.equal(['fronts', 'backs', 'fronts', 'backs', 'key', 'key']);
  });

  it('takes a long deck in parts', async () => {
    openGame(listOf(125), {}, 'print');
    await fill('[name=part]', '1');
    await says('.key th', ['121', '122', '123', '124', '125']);
  });
});

// The Share, Print and Results screens.
import { expect } from 'chai';
import sinon from 'sinon';
import { handoutOf } from '../../../src/maker/deck.ts';
import { toRecord } from '../../../src/maker/store/record.ts';
import { writeCode } from '../../../src/player/formats/code.ts';
import { readLink } from '../../../src/player/formats/link.ts';
import { listOf } from '../../support/games.js';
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
    await says('#no-link', /no relay, so a link cannot hold.*Send it as “One file”/);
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
    expect(toRecord(project())).to.deep.equal(made);
  });
});

describe('Print', () => {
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

  it('takes a long deck in parts', async () => {
    openGame(listOf(125), {}, 'print');
    await fill('[name=part]', '120');
    await says('.key th', ['121', '122', '123', '124', '125']);
  });
});

describe('Results', () => {
  const codeOf = (name, pupil, troubles, more) =>
    writeCode({ ...handoutOf(project()), name, pupil, matches: 6, troubles, ...more });

  async function take(...codes) {
    await fill('#thread', codes.join(' '));
    await click('#findCodes');
    return (await find('#report')).textContent;
  }

  it('shows the hard pairs and the pupils, and makes a table and a revision game', async () => {
    openGame(listOf(6), { results: 'true' }, 'results');
    const codes = [
      codeOf('Ann', '111111', [[0, 1, 1]]),
      codeOf('Ben', '222222', [
        [0, 2, 1, 2],
        [3, 1, 4],
      ]),
      codeOf('Zoë <b>', '333333', []),
    ];
    expect(await take(...codes)).to.equal('Found 3 new codes.');
    const pair = (number) => `word ${number} – Wort ${number}`;
    await says('#hard > li > b', [pair(1), pair(4)]);
    await says('.meter', ['2 of 3', '1 of 3']);
    await says('.mixed', [`${pair(2)} × 2`, `${pair(3)} × 1`, `${pair(5)} × 1`]);
    await says('#pupils li', ['Ann 1 mistake', 'Ben 3 mistakes', 'Zoë <b> 0 mistakes']);
    await says('maker-results', /Codes can be forged/);
    expect(await take(codes[0])).to.equal('1 code was counted before.');
    expect((await maker.stored()).codes).to.deep.equal(codes);

    const lines = (await (await maker.fileFrom('#saveCsv')).text()).split('\r\n');
    expect(lines.slice(0, 2)).to.deep.equal([
      '"Name","Pair","Mistakes","Mixed up with"',
      `"Ann","${pair(1)}","1","${pair(2)}"`,
    ]);
    await click('#makeRevision');
    await maker.holds('.a .text', ['word 1', 'word 2', 'word 3', 'word 4', 'word 5']);
  });

  it('says that a code is cut short, for another game, or from before an edit', async () => {
    openGame(listOf(2), { results: 'true' }, 'results');
    const code = codeOf('Ann', '111111', []);
    expect(await take(code.slice(0, -2))).to.equal('1 code is cut short or mistyped.');
    expect(await take(codeOf('Ben', '222222', [], { mark: '000000' }))).to.equal(
      '1 code is for another game.',
    );
    await take(code);
    await show('Cards');
    await fill('.note', 'A note changes no card');
    await show('Results');
    await says('#earlier, #pupils li', 'Ann 0 mistakes');
    await show('Cards');
    await fill('.text', 'Wolf');
    await show('Results');
    await says('#earlier', /another version of the cards: Ann$/);
    await says('#pupils', []);
  });
});

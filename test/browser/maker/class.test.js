// Present, Assign, and the screens for a class's results.
import { expect } from 'chai';
import sinon from 'sinon';
import { projectOf } from '../../../src/maker/classroom/assignment.ts';
import { readAll } from '../../../src/maker/classroom/database.ts';
import { moveCodes } from '../../../src/maker/classroom/earlier.ts';
import { handoutOf } from '../../../src/maker/deck.ts';
import { addressOf, go } from '../../../src/maker/route.ts';
import { readGame, readMedia } from '../../../src/maker/store/database.ts';
import { writeCode } from '../../../src/player/formats/code.ts';
import { readLink } from '../../../src/player/formats/link.ts';
import { listOf } from '../../support/games.js';
import * as maker from './support.js';

const { all, becomes, classroom, click, fill, find, follow, openGame, project, says } = maker;

const pair = (number) => `word ${number} ↔ Wort ${number}`;

/** Gives the handout in its link. */
async function assign(names = '') {
  await find('#assign[aria-disabled=false]');
  if (all('[name=class-list]').length) await fill('[name=class-list]', names);
  await click('#assign');
  return readLink((await find('#address')).value.split('#')[1]);
}

const codeOf = ({ mark, edition, pairs }, name, pupil, troubles = [], more) =>
  writeCode({
    ...{ mark, edition, name, troubles, step: 1, reached: '2'.repeat(pairs.length) },
    pupil: `${pupil}`.repeat(6),
    isFinished: !more,
    ...more,
  });

const agree = () => sinon.stub(window, 'confirm').returns(true);

it('removing a game for good says that its assignments stay', async () => {
  const asked = sinon.stub(window, 'confirm').returns(false);
  const editor = openGame(listOf(4), {}, 'assign');
  await assign();
  editor.setDeleted(true);
  await maker.library.save();
  go('#');
  await click('#bin summary');
  await click('#emptyBin');
  expect(asked.args[0][0]).to.contain('Their assignments stay');
});

it('a report names those whose cards it does not have, and does not call them faultless', async () => {
  openGame(listOf(4), {}, 'assign');
  const handout = await assign();
  await maker.pasteInto('body', codeOf({ ...handout, edition: 'cccccc' }, 'Bea', 1, [[0, 2, 1]]));
  await says('#strays', /: Bea\./);
  expect(document.body.textContent).not.to.contain('Nobody made a mistake');
});

describe('Present', () => {
  it('shows teams and numbers at one click, and its settings stay its own', async () => {
    sinon.stub(document.documentElement, 'requestFullscreen').value(undefined);
    openGame(listOf(4), { timer: '30' }, 'assign');
    await click('#present');
    const game = await maker.preview();
    expect([game.state.players.length, game.numbered, game.timer]).to.deep.equal([
      2,
      true,
      undefined,
    ]);
    await fill('maker-present [name=players]', '3');
    await fill('maker-present [name=name-1]', 'Foxes');
    await becomes(() => game.state.players.map(({ name }) => name), ['Foxes', 'Team 2', 'Team 3']);
    await click('maker-present .close');
    expect((await maker.stored()).options).to.deep.equal({ timer: '30' });
    expect((await assign()).options).to.deep.equal({ rounds: 'true', results: 'true' });
    await follow('#home');
    await click('#present');
    expect((await maker.preview()).state.players).to.have.length(3);
  });
});

describe('an assignment', () => {
  it('takes codes wherever they are pasted, and says what became of each', async () => {
    openGame(listOf(3), {}, 'assign');
    const first = await assign('Ann\nBen\nCem');
    await follow('#home');
    const second = await assign();
    const ann = codeOf(second, 'ann', 1, [], { reached: '211' });
    const later = codeOf(second, 'ann', 1, [], { step: 2, isFinished: true });
    const begun = codeOf(second, 'Ben', 2, [[0, 2, 1]], { reached: '120' });
    expect(await maker.paste(`${later} ${begun}\n> ${later} ${codeOf(first, 'Cem', 3)}`)).to.equal(
      'Found 3 new codes. 1 of them went to another assignment.',
    );
    await says('.status-group', ['Finished 1 Ann', 'Begun 1 Ben 1 of 3', 'Not started 1 Cem']);
    await says('#grid tbody tr', ['Ben 2✓', 'Ann ✓✓✓']);

    const other = codeOf({ ...second, mark: '000000' }, 'Dan', 4);
    for (const [code, news] of [
      [later, /^1 code was counted before/],
      [ann, /^1 code is older/],
      [other, /^1 code is for an assignment that is not in this browser/],
      [other, /is not counted\.$/],
      [later.slice(0, -2), /^1 code is cut short/],
    ]) {
      await fill('#thread', code);
      await click('#findCodes');
      await says('#report', news);
      // Only a damaged code stays in the box.
      await maker.holds('#thread', [code === later.slice(0, -2) ? code : '']);
    }
  });

  it('takes no list for results because a word of it starts as a code does', async () => {
    expect(await maker.paste('MG2-001\tvalve\nMG2-002\tpump')).to.equal('Added 2 pairs.');
  });

  it('says that nothing was saved, and shows no result, where the storage is full', async () => {
    openGame(listOf(3), {}, 'assign');
    const handout = await assign();
    const put = sinon.stub(IDBObjectStore.prototype, 'put');
    put.throws(new DOMException('Full', 'QuotaExceededError'));
    await fill('#thread', codeOf(handout, 'Ann', 1));
    await click('#findCodes');
    await says('#report', /no room left, so that was not saved/);
    await says('#finished li', []);
    put.restore();
    await click('#findCodes');
    await says('#finished li', 'Ann');
  });

  it('merges, separates and erases pupils', async () => {
    openGame(listOf(3), {}, 'assign');
    const handout = await assign('Emma Schmidt\nBen');
    const emma = codeOf(handout, 'Emma', 1, [[0, 1, 2]]);
    await maker.paste(`${emma} ${codeOf(handout, '<b>Bob', 2)}`);
    await says('#strangers', /list: <b>Bob, Emma\./);
    await click('#finished li:last-child button');
    await says('#works .hard li', `${pair(1)} 1 mistake Mixed up with: ${pair(3)}`);
    await click('#merge');
    await says('#finished li, #notStarted li', ['<b>Bob', 'Emma Schmidt', 'Ben']);
    await click('.alias button');
    await says('#notStarted li', ['Ben', 'Emma Schmidt']);
    await click('dialog .close');

    agree();
    await says('dialog', []);
    await click('#finished li:last-child button');
    expect(await maker.newsOf(() => click('#erasePupil'))).to.equal('Erased.');
    expect(JSON.stringify(await readAll('assignments'))).not.to.include('Emma');
    expect(await maker.paste(emma)).to.match(/whom you erased/);
  });
});

describe('a class', () => {
  it('has a list that names a pupil who is on it twice, and that two tabs can add to', async () => {
    openGame(listOf(2), {}, 'assign');
    await fill('[name=class-list]', '1. Emma\n2. Emma\n3. Ben');
    await says('#repeated', /twice, and count as one pupil: Emma\./);
    await assign('Emma\nBen');
    await follow('#toClass');
    await click('#editClass');
    await fill('dialog [name=class-list]', 'Emma\nOtto');
    const [{ id }] = classroom.classes;
    await classroom.changeClass(id, (group) => ({ ...group, list: [...group.list, 'Zara'] }));
    await click('dialog #done');
    await says('#pupils li', ['Emma', 'Otto', 'Zara']);
  });

  it('has a history, a table and a revision game over several games', async () => {
    openGame(listOf(4), { heading: 'One' }, 'assign');
    const first = await assign('Ann\nBen');
    await maker.paste(
      codeOf(first, 'Ann', 1, [[0, 1, 1]]) +
        codeOf(first, 'Ben', 2, [
          [0, 1],
          [3, 1],
        ]),
    );
    openGame(`${listOf(2)}\nEule\towl`, { heading: 'Two' }, 'assign');
    await says('maker-assign h2', /Assign/);
    const second = await assign();
    await maker.paste(codeOf(second, 'Ann', 1, [[2, 4]]) + codeOf(second, 'Ben', 2));
    await click('#grid th[scope=col]:nth-of-type(2) button');
    await says('#trend, .history .meter', ['It has got better.', '2 of 2', '0 of 2']);
    await click('dialog .close');
    await says('dialog', []);

    await follow('#toClass');
    await says('.hard .pair', ['Eule – owl', pair(4)]);
    const lines = (await (await maker.fileFrom('#saveCsv')).text()).trim().split('\r\n');
    expect(lines).to.have.length(1 + 2 * 4 + 2 * 3);
    await click('#makeRevision');
    await maker.holds('.a .text', ['Eule', 'word 4']);
  });

  it('outlasts its game, comes back from a backup with its photos, and is erased for good', async () => {
    await maker.add([maker.photo('IMG_001.jpg'), maker.photo('IMG_002.jpg', { seed: 2 })]);
    const { image } = project().rows[0].a;
    await maker.show('Assign');
    await click('#assign[aria-disabled=false]');
    await find('#roll');
    await maker.paste(codeOf(handoutOf(projectOf(classroom.assignments[0])), 'Ann', 1, [[0, 1]]));
    const { id } = classroom.assignments[0].game;
    maker.library.find(id).setDeleted(true);
    await maker.library.purge([id]);
    expect(await readMedia(image)).to.be.instanceOf(Blob);
    go('#');
    const backup = await maker.fileFrom('#backUp');
    const before = await readAll('assignments');

    await maker.emptyLibrary();
    expect(await readMedia(image)).to.equal(undefined);
    expect(await maker.add([backup])).to.equal('Added 1 assignment.');
    expect(await readMedia(image)).to.be.instanceOf(Blob);
    expect(classroom.assignments[0]).to.deep.include({
      results: before[0].results,
      editions: before[0].editions,
    });

    agree();
    await follow('#myClasses');
    await follow('.lines a');
    await maker.newsOf(() => click('#eraseClass'));
    await find('.welcome');
    expect([await readAll('classes'), await readAll('assignments')]).to.deep.equal([[], []]);
  });
});

describe('the last release’s codes', () => {
  const stored = async (name) => (await (await maker.fixture(`player/${name}`)).text()).trim();
  const openLink = async () =>
    maker.paste(`${location.origin}/play/#${await stored('link-1.txt')}`);

  async function expectZoe() {
    await follow('.assignments a');
    await says('#finished li', 'Zoë');
    await says('.hard :is(.pair, .mixed)', ['Katze – cat', 'Eule – owl × 1']);
  }

  it('are counted when they are pasted after a card was changed', async () => {
    await openLink();
    await fill('.text', 'Wolf');
    await maker.show('Assign');
    await fill('#thread', await stored('code-1.txt'));
    await click('#findCodes');
    await expectZoe();
  });

  it('move out of a game and its history, which keeps its date', async () => {
    await openLink();
    await find('#count');
    const editor = maker.currentEditor();
    editor.change({ codes: [await stored('code-1.txt')] });
    editor.change({ codes: [...editor.project.codes, 'MG1-'] });
    await fill('.text', 'Wolf');
    await maker.library.save();
    const [{ changed }] = maker.library.games;
    await moveCodes();
    expect(JSON.stringify([await readGame(editor.id), editor.state])).not.to.include('MG1-');
    expect(maker.library.games[0].changed).to.equal(changed);
    go(addressOf(editor.id, 'assign'));
    await expectZoe();
  });
});

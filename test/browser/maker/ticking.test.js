// What is done with several games of the library.
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { toAssignment } from '../../../src/maker/classroom/assignment.ts';
import { newSecret, newToken } from '../../../src/relay/client/secret.ts';
import * as maker from './support.js';

const { becomes, classroom, click, fill, hasCards, library, newsOf, openGame, says } = maker;

async function tick(...titles) {
  if (maker.currentEditor()) await maker.follow('#home');
  for (const title of titles) await click(`[aria-label="Select: ${title}"]`);
}

const weeks = () => [
  openGame('Hund\tdog\nKatze\tcat\nMaus\tmouse', { heading: 'Week 9' }),
  openGame('Katze\tcat\nKuh\tcow', { heading: 'Week 10' }),
];

/** Gives a class one result, with two errors on the game's last pair, which was taken for its first. */
async function play({ id, project }) {
  const group = { id: 'c', name: '3b', list: ['Ann Lee'], merged: [] };
  const game = { id, mark: project.mark };
  const assignment = toAssignment(project, { id: 'aaaaaa', classId: 'c', game });
  const { edition, pairs } = assignment.editions[0];
  const result = { mark: 'aaaaaa', edition, pupil: 'bbbbbb', name: 'Ann Lee', step: 1 };
  const results = [{ ...result, troubles: [[pairs.length - 1, 2, 0]] }];
  await classroom.store('classes', 'c', () => group);
  await classroom.store('assignments', 'aaaaaa', () => ({ ...assignment, results }));
}

describe('ticked games', () => {
  it('are combined into a new one, also across a search', async () => {
    weeks();
    openGame('Tür\tdoor', { heading: 'Haus' });
    await tick('Week 9');
    await fill('#search', 'kuh');
    await fill('[name=order]', 'byTitle');
    await says('.game b', ['Week 9', 'Week 10']);
    await fill('[name=order]', 'byDate');
    await tick('Week 10');
    const combine = await maker.find('#combine');
    await newsOf(() => [combine.click(), combine.click()]);
    await hasCards(['Hund', 'dog', 'Katze', 'cat', 'Maus', 'mouse', 'Kuh', 'cow']);
    await maker.holds('[name=heading]', ['Week 9, 10']);
    expect(library.games.map(({ pairs }) => pairs).sort()).to.deep.equal([1, 2, 3, 4]);
  });

  it('stay ticked through printing, and through nothing else', async () => {
    weeks();
    await tick('Week 9', 'Week 10');
    await click('#print');
    await maker.find('.sheet');
    await maker.follow('#home');
    await says('#tick-count', '2 games');
    await newsOf(() => click('#combine'));
    await maker.follow('#home');
    await maker.find('.game');
    await says('#ticked', []);
  });

  it('list their notes before they go to a colleague', async () => {
    const [first] = weeks();
    first.change({ rows: first.project.rows.map((row) => ({ ...row, note: 'Ask Jo' })) });
    await tick('Week 9');
    await click('#give');
    await says('#unseen li', 'Ask Jo');
    await click('dialog #cancel');
  });

  it('leave a group again at Undo', async () => {
    weeks()[0].note({ group: 'Spring' });
    await tick('Week 9', 'Week 10');
    await click('#putInGroup');
    await fill('[name=group]', 'Autumn');
    expect(await newsOf(() => click('#done'))).to.match(/^Group: Autumn/);
    await click('.toast button');
    await says('.group h2, .game b', ['Week 10', 'Spring', 'Week 9']);
  });

  it('of pairs and of triples say that the third cards wait, and get a title of their own', async () => {
    openGame('Hund\tdog', { heading: 'Week 1' });
    const verbs = openGame('go\twent', { heading: 'Week 2', triples: 'true' });
    verbs.changeCard(verbs.project.rows[0].id, 'c', { text: 'gone' });
    for (const heading of ['Week 1, 2', 'Week 1, 2 (2)']) {
      await tick('Week 1', 'Week 2');
      await newsOf(() => click('#combine'));
      await maker.holds('[name=heading]', [heading]);
    }
    await says('#notices', /Third cards are not played/);
    expect(maker.project().rows[1].c.text).to.equal('gone');
  });

  it('give their hard pairs as they are now, or all while there is no result', async () => {
    const [first] = weeks();
    await tick('Week 9', 'Week 10');
    expect(await newsOf(() => click('#reviseHard'))).to.match(/^No result/);
    await says('.toast button', 'Revise them all');

    await play(first);
    first.changeCard(first.project.rows[2].id, 'a', { text: 'die Maus' });
    await newsOf(() => click('#reviseHard'));
    await hasCards(['die Maus', 'mouse', 'Hund', 'dog']);
  });

  it('go to a colleague with their photos, and with no name, result or key', async () => {
    await maker.add([maker.photo('Emma_Roth.jpg')]);
    const photos = maker.currentEditor();
    const link = { secret: newSecret(), owner: newToken() };
    photos.changeOptions({ heading: 'Photos', players: '2', 'name-1': 'Ben' });
    photos.change({ list: 'Private draft', present: { 'name-1': 'Cem' } });
    photos.note({ link, group: 'Class 3b' });
    await play(weeks()[0]);
    await tick('Photos', 'Week 9');
    await click('#give');
    const gift = await maker.fileFrom('#getGift');
    photos.note({ link: undefined });
    const files = Object.entries(unzipSync(new Uint8Array(await gift.arrayBuffer())));
    const text = files.map(([name, bytes]) => name + new TextDecoder().decode(bytes)).join();
    expect(text).to.contain('Katze');
    const secrets = [
      'Emma',
      '"Ben',
      '"Cem',
      'Ann Lee',
      'Private',
      'Class 3b',
      link.secret,
      link.owner,
    ];
    expect(secrets.filter((each) => text.includes(each))).to.deep.equal([]);

    expect(await maker.add([gift])).to.equal('You already had 2 games.');
    await maker.emptyLibrary();
    expect(await maker.add([gift])).to.equal('Added 2 games to your library.');
    await becomes(async () => (await maker.find('.cover img')).naturalWidth, 40);
  });

  it('are grouped and sorted, and keep their dates and their group in a backup', async () => {
    weeks();
    openGame('Tür\tdoor', { heading: 'Haus' });
    await library.save();
    const dates = () => library.games.map(({ title, changed }) => [title, changed]).sort();
    const before = dates();
    await tick('Week 9', 'Week 10');
    await click('#putInGroup');
    await fill('[name=group]', ' Autumn ');
    await click('#done');
    await says('#ticked', []);
    await fill('[name=order]', 'byTitle');
    await says('.group h2, .game b', ['Haus', 'Autumn', 'Week 9', 'Week 10']);
    expect(dates()).to.deep.equal(before);

    const backup = await maker.fileFrom('#backUp');
    await tick('Autumn');
    expect(await newsOf(() => click('#delete'))).to.equal('Deleted 2 games.');
    await maker.hasGames(['Haus']);
    await maker.add([backup]);
    await says('.group h2, .game b', ['Haus', 'Autumn', 'Week 9', 'Week 10']);
    await fill('[name=order]', 'byDate');
  });
});

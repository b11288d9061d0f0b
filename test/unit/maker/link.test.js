// What a game keeps of its short link, and what is left of it for a link with no relay.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { plainOf } from '../../../src/maker/output/plain.ts';
import { recordsIn, writeWholeRecord } from '../../../src/maker/store/backup.ts';
import { Editor, stateOf } from '../../../src/maker/store/editor.ts';
import { fromRecord, toRecord, toWholeRecord } from '../../../src/maker/store/record.ts';

const record = JSON.parse(
  readFileSync(new URL('../../fixtures/maker/record-2-link.json', import.meta.url)),
);

describe('a game’s short link', () => {
  const project = fromRecord(record);

  it('comes back from a backup, also from one whose index is damaged', () => {
    expect(project.link).to.include({ secret: '7K3M9QX2VB4TND0R', shows: '0123456789abcdef' });
    expect(toWholeRecord(project)).to.deep.include(record);
    expect(recordsIn(`xx${writeWholeRecord(project)},{"for`)).to.deep.equal([
      toWholeRecord(project),
    ]);
  });

  it('is in no download', () => {
    expect(JSON.stringify(toRecord(project))).not.to.match(/7K3M|0f3a/);
  });

  it('is neither taken by Undo nor brought back by Redo', () => {
    const editor = new Editor('id', stateOf({ ...project, link: undefined }), () => {});
    editor.changeOptions({ heading: 'Zoo' }, 'typing');
    editor.note({ link: project.link });
    editor.changeOptions({ heading: 'Zoos' }, 'typing');
    editor.undo();
    editor.undo();
    expect(editor.project).to.deep.equal(project);
    editor.note({ link: undefined });
    editor.redo();
    expect(editor.project).to.deep.include({ link: undefined, options: { heading: 'Zoo' } });
  });
});

it('a backup keeps the ids of a game’s rows, and its settings for the projector', () => {
  const stored = JSON.parse(
    readFileSync(new URL('../../fixtures/maker/record-2-ids.json', import.meta.url)),
  );
  const project = fromRecord(stored);
  expect([project.rows[0].id, project.present]).to.deep.equal(['0f3a4ecc6a11', { players: '3' }]);
  expect(toWholeRecord(project)).to.deep.equal(stored);
});

describe('a link with no relay', () => {
  const audio = 'media/a.m4a';
  const words = ['Hund', 'Katze'].map((text) => ({ a: { text }, b: { text: `${text}?` } }));
  const heard = { a: { audio }, b: { text: 'owl' } };
  const plain = (pairs, options = {}) => plainOf({ mark: 'm', edition: 'e', options, pairs });

  it('leaves out the recordings and the backs, and its results still fit the game', () => {
    const recorded = [{ ...words[0], a: { text: 'Hund', audio } }, words[1]];
    const { handout, ...lacks } = plain(recorded, { 'back-image': 'media/b.png', results: 'true' });
    expect(handout).to.deep.include({ edition: 'e', pairs: words });
    expect(lacks).to.deep.equal({ lacksSounds: true, lacksBack: true, dropped: 0 });
  });

  it('leaves out a pair that is no game without its sound', () => {
    const twins = { a: { text: 'Eule' }, b: { text: 'Eule', audio } };
    const { handout, dropped } = plain([heard, ...words, twins]);
    expect([handout.pairs, dropped]).to.deep.equal([words, 2]);
    expect(handout.edition).not.to.equal('e');
  });

  it('is none with photos, with too little left, or where results would not fit', () => {
    expect(plain([...words, { a: { image: 'media/b.png' } }])).to.equal(undefined);
    expect(plain([heard, words[0]])).to.equal(undefined);
    expect(plain([heard, ...words], { results: 'true' })).to.equal(undefined);
  });
});

it('a backup keeps a game’s group, and a download does not', () => {
  const stored = JSON.parse(
    readFileSync(new URL('../../fixtures/maker/record-2-group.json', import.meta.url)),
  );
  const project = fromRecord(stored);
  expect(project.group).to.equal('Autumn term');
  expect(toWholeRecord(project)).to.deep.equal(stored);
  expect(toRecord(project)).not.to.have.property('group');
});

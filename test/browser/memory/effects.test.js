import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { fakeTime, flip, gameWith, part, settled, twinsOf } from './support.js';

/** A real context that needs no sound device. Its notes are counted as they are struck. */
const context = new OfflineAudioContext(1, 44_100 * 2, 44_100);

describe('effects', () => {
  let struck, cut;

  beforeEach(() => {
    sinon.stub(window, 'AudioContext').returns(context);
    struck = sinon.spy(context, 'createOscillator');
    cut = sinon.spy(AudioNode.prototype, 'disconnect');
  });

  const soundsOf = async (act) => {
    struck.resetHistory();
    await act();
    return struck.callCount;
  };

  it('are off unless asked for', async () => {
    const game = await gameWith('size="2"');
    expect([await soundsOf(() => flip(game, 0, 1)), part(game, 'mute')]).to.deep.equal([0, null]);
  });

  it('are longer for a match than a flip, and longest at the end', async () => {
    const game = await gameWith('size="2" seed="1" effects');
    const counts = [];
    for (const index of (await twinsOf(game)).flat())
      counts.push(await soundsOf(() => flip(game, index)));
    const [one, match, again, ending] = counts;
    expect([one > 0, again === one, match > one, ending > match]).not.to.include(false);
  });

  it('are muted by their button', async () => {
    const game = await gameWith('effects');
    for (const [index, pressed] of ['true', 'false'].entries()) {
      part(game, 'mute').click();
      expect(part(await settled(game), 'mute').getAttribute('aria-pressed')).to.equal(pressed);
      expect((await soundsOf(() => flip(game, index))) > 0).to.equal(pressed === 'false');
    }
  });

  it("wait for a tile's own sound, and give way to it", async () => {
    const audio = { play: async () => {}, pause() {} };
    sinon.stub(window, 'Audio').returns(audio);
    const game = await gameWith('seed="1" effects', {
      pairs: [{ audio: 'a.mp3' }, { audio: 'b.mp3' }],
    });
    const [pair] = await twinsOf(game);
    const time = fakeTime();
    expect(await soundsOf(() => flip(game, ...pair).then(() => time.tick(2000)))).to.equal(0);
    audio.onended();
    expect(await soundsOf(() => time.tick(50))).to.be.above(0);
    cut.resetHistory();
    part(game, 'replay').click();
    time.tick(50);
    expect(cut.callCount).to.equal(1);
  });

  it('are soft and short', async () => {
    const game = await gameWith('seed="1" effects', { pairs: ['a'] });
    fakeTime();
    await flip(game, 0, 1);
    const samples = (await context.startRendering()).getChannelData(0);
    const peak = (from, to) =>
      samples
        .subarray(from * 44_100, to * 44_100)
        .reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    expect(peak(0, 1)).to.be.within(0.1, 0.6);
    expect(peak(1.3, 2)).to.be.below(0.001);
  });
});

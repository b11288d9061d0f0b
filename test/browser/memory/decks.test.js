import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { click, finish, flip, frames, gameWith, layoutOf, logged, mount, part } from './support.js';
import { picture, settled, textOf, tiles, until } from './support.js';

const sample = async (name) => (await fetch(`/test/fixtures/markup/${name}.html`)).text();
const inGame = (children, attributes = '') =>
  mount(`<memory-game ${attributes}>${children}</memory-game>`);
const url = (path) => new URL(path, document.baseURI).href;
const sides = (game) => game.currentPairs.map(({ a, b }) => (b ? `${a.text}=${b.text}` : a.text));

beforeEach(() => sinon.stub(console, 'warn'));

describe('tiles as children', () => {
  it('are twins or two sides, with notes, labels and languages, each pair once', async () => {
    const game = await inGame(`
      <memory-tile note="1450"><img src="peru.jpg" alt="Peru"></memory-tile>
      <memory-tile pair="dog" lang="de">  Hund </memory-tile>
      <memory-tile>a &lt; b<br>&amp; c</memory-tile>
      <memory-tile pair=" Dog" note="Barks"><img src="dog.jpg" alt="A dog"></memory-tile>
      <memory-tile><img src="peru.jpg" alt="Again"></memory-tile>
      <memory-tile label="Bell"><audio controls><source src="bell.mp3">No audio</audio></memory-tile>`);
    expect(game.currentPairs).to.deep.equal([
      { a: { image: url('peru.jpg'), alt: 'Peru' }, note: '1450' },
      {
        a: { text: 'Hund', lang: 'de' },
        b: { image: url('dog.jpg'), alt: 'A dog' },
        note: 'Barks',
      },
      { a: { text: 'a < b\n& c' } },
      { a: { alt: 'Bell', audio: url('bell.mp3') } },
    ]);
  });

  it('keep inline markup, and match by what it shows', async () => {
    const game = await inGame(`
      <memory-tile>x<sup>2</sup></memory-tile><memory-tile>x<sub>2</sub></memory-tile>
      <memory-tile>x2</memory-tile><memory-tile><b>x2</b></memory-tile>
      <memory-tile><ruby>猫<rt>ねこ</rt></ruby></memory-tile>
      <memory-tile label="half"><math><mfrac><mn>1</mn><mn>2</mn></mfrac></math></memory-tile>
      <memory-tile><svg viewBox="0 0 2 2"><circle r="1"/></svg></memory-tile>
      <memory-tile><svg viewBox="0 0 2 2"><circle r="2"/></svg></memory-tile>`);
    expect(game.currentPairs).to.have.length(7);
    await finish(game);
    const count = (selector) => part(game, 'board').querySelectorAll(selector).length;
    expect(['sup', 'sub', 'rt', 'mfrac', 'circle'].map(count)).to.deep.equal([2, 2, 2, 2, 4]);
  });

  it('have links and controls that do nothing', async () => {
    const game = await inGame('<memory-tile><a href="#followed">Link</a><input></memory-tile>');
    await flip(game, 0);
    await click(tiles(game)[0]);
    expect(location.hash).to.equal('');
    expect(tiles(game)[0].querySelector('a,input')).to.equal(null);
  });

  it('are never changed, and cause a deal only when the deck really changes', async () => {
    const game = await inGame('<memory-tile>a</memory-tile><memory-tile>b</memory-tile>');
    const markup = game.outerHTML;
    await finish(game);
    expect(game.outerHTML).to.equal(markup);
    game.innerHTML =
      '\n<p><memory-tile note="new">a</memory-tile></p><br><memory-tile class="x">b</memory-tile>';
    await frames(game);
    expect([game.state.phase, game.currentPairs[0].note]).to.deep.equal(['over', 'new']);
    game.lastChild.firstChild.data = 'c';
    await frames(game);
    expect([game.state.phase, ...sides(game)]).to.deep.equal(['ready', 'a', 'c']);
    for (const tile of game.querySelectorAll('memory-tile')) tile.pair = 'one';
    await frames(game);
    expect(sides(game)).to.deep.equal(['a=c']);
  });

  it('come after `pairs`, and before the built-in deck', async () => {
    const game = await inGame('<memory-tile>a</memory-tile>', 'deck="cards"');
    expect(sides(game)).to.deep.equal(['a']);
    game.pairs = ['b'];
    expect(sides(await settled(game))).to.deep.equal(['b']);
    game.pairs = null;
    game.replaceChildren();
    expect((await settled(game)).currentPairs).to.have.length(52);
  });
});

describe('what a CMS makes of a game', () => {
  it('reads a gallery, with captions as notes', async () => {
    const game = await mount(await sample('gallery-block'));
    expect(game.currentPairs).to.deep.equal([
      { a: { image: url('cat-1024x768.jpg'), alt: 'A cat' }, note: 'The cat’s caption' },
      { a: { image: url('dog-1024x768.jpg'), alt: 'A dog' } },
      { a: { image: url('owl-1024x768.jpg') }, note: 'The owl’s caption' },
    ]);
  });

  it("reads older galleries, and takes no gallery's caption for a note", async () => {
    const image = (name) => `<a href="#"><img src="${name}.jpg"></a>`;
    const game = await inGame(`
      <dl class="gallery-item"><dt>${image('a')}</dt><dd class="wp-caption-text">A</dd></dl>
      <ul><li><figure>${image('b')}<figcaption>B</figcaption></figure></li></ul>
      <div class="wp-caption">${image('c')}<p class="wp-caption-text">C</p></div>
      <figure><picture><source srcset="d.webp"><img src="d.jpg"></picture>${image('e')}<figcaption>All</figcaption></figure>`);
    expect(game.currentPairs).to.deep.equal(
      [['a', 'A'], ['b', 'B'], ['c', 'C'], ['d'], ['e']].map(([name, note]) => ({
        a: { image: url(`${name}.jpg`) },
        ...(note && { note }),
      })),
    );
  });

  it('reads a table without its header, empty row and caption', async () => {
    expect(sides(await mount(await sample('table-block')))).to.deep.equal(['cat=chat', '3×4=12']);
  });

  it('skips a title row, takes a third column as a note, and names a half row', async () => {
    const game = await inGame(`<table><tr><td colspan="3">Week 3<tr><th>A<th>B<th>C
      <tr><th>one<td>un<td>First<tr><td>two<td>&nbsp;<td></table>`);
    expect(game.currentPairs).to.deep.equal([
      { a: { text: 'one' }, b: { text: 'un' }, note: 'First' },
    ]);
    expect(console.warn.firstCall.args[0]).to.include('Row 4');
  });

  it('reads lists and definition lists', async () => {
    const list = await mount(await sample('markdown-list'));
    expect(list.currentPairs).to.deep.equal([
      { a: { text: 'a' } },
      { a: { image: url('b.png'), alt: 'b' } },
    ]);
    const terms = await inGame('<dl><dt>a<dd>1<div><dt>b<dd><img src="b.png"> 2</div></dl>');
    expect(sides(terms)).to.deep.equal(['a=1', 'b=2']);
  });

  it('reads tiles between line breaks, and sees no change when emoji become pictures', async () => {
    const game = await mount(await sample('line-breaks'));
    const pairs = game.currentPairs;
    expect([pairs.length, game.state.tiles.length]).to.deep.equal([8, 12]);
    game.innerHTML = (await sample('emoji-images')).replace(/<\/?memory-game.*?>/g, '');
    await frames(game);
    expect(game.currentPairs).to.deep.equal(pairs);
    expect(logged(game, 'deal')).to.have.length(1);
  });

  it('finds the real pictures behind lazy placeholders', async () => {
    const game = await mount(await sample('lazy-images'));
    expect(game.currentPairs.map(({ a }) => a.image)).to.deep.equal([
      url('cat.jpg'),
      url('dog.jpg'),
    ]);
  });

  it("sees through other lazy loaders, spacers and a gallery's hidden labels", async () => {
    const blank = 'data:image/gif;base64,R0lGODlhAQABAAAAACw=';
    const game = await inGame(`
      <img src="blank.gif" data-original="a.jpg"><img src="${blank}" data-orig-src="b.jpg">
      <img src="${blank}" data-srcset="c.jpg 300w, big.jpg 900w"><img hidden src="no.jpg">
      <ul><li><img aria-hidden="true" src="${blank}"><span class="visually-hidden">Image</span>
      <img src="d.jpg"><button><svg></svg></button></ul><img src="${picture('red')}">`);
    const images = [...['a', 'b', 'c', 'd'].map((name) => url(`${name}.jpg`)), picture('red')];
    expect(game.currentPairs).to.deep.equal(images.map((image) => ({ a: { image } })));
  });

  it("drops a word processor's styles", async () => {
    const cell = (text) => `<td><p><span style="font-size: 8pt; color: white">${text}</span></p>`;
    const game = await inGame(
      `<table><tr>${cell('a')}${cell('b')}<tr>${cell('c')}${cell('&nbsp;')}</table>`,
    );
    await finish(game);
    expect(sides(game)).to.deep.equal(['a=b']);
    expect(part(game, 'face').querySelector('.text [style]')).to.equal(null);
  });

  it('says that blank lines left the tiles outside, and recovers', async () => {
    const game = await mount(
      `${await sample('blank-lines')}<memory-game id="other"></memory-game>`,
    );
    expect(textOf(part(game, 'status'))).to.include('blank lines');
    expect(document.getElementById('other').state.phase).to.equal('ready');
    game.append(...document.querySelectorAll('memory-tile'));
    await frames(game);
    expect(game.currentPairs).to.have.length(8);
  });
});

describe('pictures', () => {
  it('are scaled to the tile', async () => {
    const game = await gameWith('size="2"', {
      pairs: ['red', 'blue'].map((colour) => ({ image: picture(colour) })),
    });
    await flip(game, 0);
    await until(() => tiles(game)[0].querySelector('img'));
    const [tile] = tiles(game);
    const image = tile.querySelector('img');
    expect([image.offsetWidth, image.offsetHeight]).to.deep.equal([
      tile.offsetWidth,
      tile.offsetHeight,
    ]);
  });

  it('that fail can still be told apart and found', async () => {
    const pairs = ['A cat', undefined, 'photo', 'photo'].map((alt, index) => ({
      image: `data:image/png,${index}`,
      alt,
    }));
    const game = await gameWith('', { pairs });
    await finish(game);
    await frames(game);
    const shown = tiles(game).map((tile) => textOf(tile.querySelector('[part=face]')));
    expect([...new Set(shown)]).to.have.members(['A cat', 'Picture 2', 'photo 3', 'photo 4']);
  });
});

describe('a note', () => {
  it('shows as text when its pair is found, and again when the pair is picked', async () => {
    const game = await gameWith('seed="1"', { pairs: [{ a: 'a', note: '<i>old</i>' }, 'b'] });
    const texts = (await layoutOf(game)).map(({ text }) => text);
    await flip(game, texts.indexOf('a'), texts.lastIndexOf('a'));
    expect(textOf(part(game, 'note'))).to.equal('<i>old</i>');
    await flip(game, texts.indexOf('b'));
    expect(part(game, 'note')).to.equal(null);
    await click(tiles(game)[texts.indexOf('a')]);
    expect(textOf(part(game, 'note'))).to.equal('<i>old</i>');
  });
});

describe('what a page hides only until the game is there', () => {
  it('is still the deck', async () => {
    const game =
      await mount(`<style>memory-tile.own { display: none } .lazy:not([src]) { visibility: hidden }</style>
      <memory-game>
        <memory-tile class="own">cat</memory-tile>
        <memory-tile><img class="lazy" alt="red" data-src="/red.png"></memory-tile>
      </memory-game>`);
    expect(game.currentPairs.map(({ a }) => a.text ?? a.alt)).to.eql(['cat', 'red']);
  });
});

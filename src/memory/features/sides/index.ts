import { element, set } from '../../../shared/dom.js';
import { asText } from '../../../shared/values.js';
import { keysBySide, tilesPerPair } from '../../engine/deal.js';
import { heldOf, type Game } from '../../engine/rules.js';
import type { Room, Wish } from '../../layout/arrange.js';
import { arrangeZones, gridOf, placeOf, type Zoned } from '../../layout/zones.js';
import { badOption, optionText } from '../../options.js';
import type { Setup } from '../../setup.js';
import type { View } from '../../view.js';
import type { Feature, Kit } from '../feature.js';
import { variant } from '../variant.js';
import { tileAcrossZones } from './keys.js';
import { readLabels } from './labels.js';

export { styles } from './styles.js';

export const messages = {
  side: 'Side {number}',
  nowPick: 'Now pick from: {side}',
  otherSide: 'Now pick from the other side.',
};

/** Stands for a `sides` with no value. No value has a space at its end. */
const BARE = 'bare ';

const heldSides = (game: Game): number[] =>
  heldOf(game).map((index) => game.deal.tiles[index]!.side);

/** The board's grid, with a track for each heading and each gutter. */
function styleOf(
  zoned: Zoned,
  count: number,
  gap: number,
  heading: number,
  gutter: number,
): string {
  const { columns, rows, width, height, zones } = zoned;
  const [allColumns, allRows] = gridOf(zoned, count);
  const [across, down] = zones === 'across' ? [count, 1] : [1, count];
  const tracks = (length: number, times: number, between: string): string =>
    Array.from({ length: times }, () => `repeat(${length},1fr)`).join(between);
  const headingTrack = ` ${heading - gap}px `;
  return [
    `--_zone-columns:${tracks(columns, across, ` ${gutter - gap}px `)}`,
    `--_zone-rows:${headingTrack}${tracks(rows, down, headingTrack)}`,
    `--_zone:${columns * (width + gap) - gap}px`,
    `--_width:${allColumns * (width + gap) - gap + (across - 1) * gutter}px`,
    `--_height:${allRows * (height + gap) - gap + down * heading}px`,
    '',
  ].join(';');
}

/** A try takes one tile of each side, and each side has a look and a zone of its own. */
export function create({ host, words, controller }: Kit<typeof messages>): Feature {
  const apply = variant('sides', {
    rules: { sides: true },
    adapt: (deck) => ({ ...deck, keys: deck.keys.map(keysBySide) }),
  });
  let labels: (string | undefined)[];
  let zoned: Zoned;

  const nameSide = (side: number): string =>
    labels[side] ?? words.text('side', { number: side + 1 });

  function arrange(room: Room, wish: Wish, { deck, board }: Setup): Zoned {
    const count = deck.keys[0]!.length;
    const { gap } = room;
    // The headings grow with the room, as the panel does.
    const type = Math.max(14, Math.min(room.width / 50, room.height / 30));
    const heading = (labels.some(Boolean) ? type * 1.5 : type / 2) + gap;
    const gutter = gap * 2;
    const played = wish.loyalty > 2 ? zoned?.zones : undefined;
    zoned = arrangeZones(room, wish, { count, heading, gutter, grid: board, played });
    const grid = zoned.zones ? styleOf(zoned, count, gap, heading, gutter) : '';
    return { ...zoned, style: `--_label:${type}px;${grid}` };
  }

  /** Where a tile is among the grid's tracks, which count the headings and gutters too. */
  function areaOf({ deal }: Game, index: number): string {
    const { side } = deal.tiles[index]!;
    const [row, column] = placeOf(zoned, index, deal.board.pairs);
    const [right, down] = zoned.zones === 'across' ? [side, 0] : [0, side];
    return `grid-area:${row + down + 2}/${column + right + 1}`;
  }

  function dress(cell: HTMLElement, { game }: View, index: number): void {
    const { side } = game.deal.tiles[index]!;
    set(cell, { class: `side${side}`, style: zoned.zones ? areaOf(game, index) : '' });
    cell.firstChild!.nextSibling?.remove();
    if (index % game.deal.board.pairs) return;
    const text =
      labels[side] && element('span', { dir: 'auto', lang: words.pageLang }, labels[side]);
    // Each tile's name has it already.
    cell.append(element('b', { class: 'label', 'aria-hidden': 'true' }, text ?? ''));
  }

  /** The board's own keys would follow the order of the tiles, and not what is shown. */
  function onKey(event: KeyboardEvent): void {
    const deal = controller.play?.game.rules.sides && controller.play.game.deal;
    const buttons = [...host.renderRoot.querySelectorAll<HTMLElement>('memory-tile > button')];
    const from = buttons.indexOf(event.target as HTMLElement);
    if (!deal || from < 0 || !zoned.zones) return;
    const places = deal.tiles.map((_, index) => placeOf(zoned, index, deal.board.pairs));
    const to = tileAcrossZones(event, from, places);
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[to]!.focus();
  }

  host.addController({
    hostUpdated: () => host.renderRoot.addEventListener('keydown', onKey as EventListener, true),
  });

  function describeTurn({ game }: View): string | undefined {
    const held = heldSides(game);
    const left = [0, 1, 2].slice(0, tilesPerPair(game.deal)).filter((side) => !held.includes(side));
    // In a contest, the status says whose turn it is.
    if (!held.length || game.rules.players > 1) return undefined;
    if (left.length === 1 && !labels[left[0]!]) return words.text('otherSide');
    const list = new Intl.ListFormat(words.lang, { type: 'disjunction' });
    return words.text('nowPick', { side: list.format(left.map(nameSide)) });
  }

  return {
    configure(plain) {
      const text = optionText(host.sides, BARE);
      const isOwnMarkup = host.pairs == null && !asText(host.src);
      labels = readLabels(text === BARE ? '' : text, plain.deck, isOwnMarkup ? host : undefined);
      const count = plain.deck.keys[0]!.length;
      if (text !== BARE && labels.length !== count)
        badOption('sides', text, `"${['A', 'B', 'C'].slice(0, count).join(', ')}"`);
      labels = labels.slice(0, count);
      const setup = apply(plain);
      return { ...setup, arrange: (room, wish) => arrange(room, wish, setup) };
    },
    dress,
    render: {
      kind: ({ game }, index) => nameSide(game.deal.tiles[index]!.side),
      look: ({ game }) =>
        [
          'sided',
          zoned.zones ? 'zoned' : '',
          ...heldSides(game).map((side) => `holds${side}`),
        ].join(' '),
      status: describeTurn,
    },
  };
}

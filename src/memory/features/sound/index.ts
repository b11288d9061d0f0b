import { faceOf } from '../../deck/deck.js';
import { lastTry } from '../../engine/rules.js';
import type { Play } from '../../setup.js';
import type { Feature, Kit } from '../feature.js';
import { renderIcon, renderIconButton } from '../icon-button.js';
import { lastingNode, toNode } from '../node.js';
import { Playback } from './playback.js';

export { styles } from './styles.js';

export const messages = { replay: 'Listen again' };

const soundOf = ({ game, setup }: Play, index: number): string | undefined =>
  faceOf(setup.deck, game.deal.tiles[index]!).audio;

const SPEAKER = 'M3 10v4h3l5 4V6l-5 4zM15 9q2 3 0 6m3-9q5 6 0 12';

/** Plays a face's sound when it is picked. A miss stays up for it. */
export function create({ words, controller, redraw }: Kit<typeof messages>): Feature {
  const replay = lastingNode();
  const playback = new Playback();
  /** The addresses that could not be played since the last deal. */
  const failed = new Set<string>();

  function listen(address?: string): void {
    if (!address) return;
    playback.play(address, (worked) => {
      if (!worked) {
        failed.add(address);
        redraw();
      }
      controller.pace();
    });
    controller.pace();
  }

  /** It is in the panel, so that it is inside no other control. */
  const renderReplay = (address?: string): Element =>
    replay(
      renderIconButton({
        name: 'replay',
        label: words.text('replay'),
        path: SPEAKER,
        disabled: !address,
        act: () => listen(address),
      }),
    );

  return {
    busy: () => playback.playing,
    isSounding: () => playback.playing,
    stop: () => playback.stop(),
    onEvent([type, detail], view) {
      if (type === 'flip' || type === 'revisit') listen(soundOf(view, detail.index));
      if (type === 'deal') failed.clear();
    },
    render: {
      sign(view, index) {
        const address = soundOf(view, index);
        return address && !failed.has(address) ? toNode(renderIcon(SPEAKER)) : undefined;
      },
      button(view) {
        if (!view.game.deal.tiles.some((_, index) => soundOf(view, index))) return undefined;
        const sounds = lastTry(view.game).tiles.map((index) => soundOf(view, index));
        return renderReplay(sounds.filter(Boolean).pop());
      },
    },
  };
}

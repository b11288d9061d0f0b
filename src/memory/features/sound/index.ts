import { renderIcon, renderIconButton, SPEAKER } from '../../buttons.js';
import { endingOf, lastTry } from '../../engine/rules.js';
import { defineFeature } from '../../feature.js';
import { sourceOf, type Play, type Setup } from '../../setup.js';
import { faceAt } from '../../state.js';
import { Playback } from './playback.js';
import { styles } from './styles.js';

const isAudible = (play: Play, index: number, isListed?: boolean): boolean =>
  !!(faceAt(play, index).audio ?? play.setup.voice?.reading(play, index, isListed));

/** Plays a face's sound when it is picked, or has the game's voice read it. A miss stays up for it. */
export const sound = defineFeature({
  name: 'sound',
  messages: { replay: 'Listen again' },
  styles,
  suits: ({ pairs }) => pairs.some(({ a, b, c }) => a.audio || b?.audio || c?.audio),

  create({ text, controller, stage }) {
    const playback = new Playback();
    /** The addresses that could not be played since the last deal. */
    const failed = new Set<string>();

    function listen(view: Play, index: number, isListed?: boolean): void {
      const { voice } = view.setup;
      const address = sourceOf(view, faceAt(view, index).audio);
      const read = voice?.reading(view, index, isListed);
      if (!address && !read) return;
      playback.stop();
      voice?.stop();
      if (address) {
        playback.play(address, (worked) => {
          if (!worked) {
            failed.add(address);
            stage.redraw();
            read?.();
          }
          controller.pace();
        });
      } else read!();
      controller.pace();
    }

    const hearing: Setup['hearing'] = (play, index) =>
      isAudible(play, index, true) ? () => listen(play, index, true) : undefined;

    return {
      configure: (setup) => ({ ...setup, hearing }),
      isSounding: () => playback.playing,
      stop: () => playback.stop(),
      onRevisit: (index, view) => listen(view, index),
      onEvent({ type, detail }, view) {
        if (type === 'flip') listen(view, detail.index);
        if (type === 'deal') failed.clear();
      },
      render: {
        sign(view, index) {
          const address = sourceOf(view, faceAt(view, index).audio);
          return address && !failed.has(address) ? renderIcon(SPEAKER) : undefined;
        },
        // It is in the panel, so that it is inside no other control.
        button(view) {
          if (endingOf(view.game)) return undefined;
          if (!view.game.deal.tiles.some((_, index) => isAudible(view, index))) return undefined;
          const last = lastTry(view.game)
            .tiles.filter((index) => isAudible(view, index))
            .pop();
          return renderIconButton({
            name: 'replay',
            label: text('replay'),
            path: SPEAKER,
            disabled: last === undefined,
            act: () => last !== undefined && listen(view, last),
          });
        },
      },
    };
  },
});

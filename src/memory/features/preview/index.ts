import { optionText, readTime } from '../../options.js';
import type { Feature, Kit } from '../feature.js';

export const messages = {
  preview: 'Look and remember!',
  previewHint: 'Press {start} to see all tiles first.',
};

/** Shows all faces for a while after Start and Next. */
export const create = ({ host, words }: Kit<typeof messages>): Feature => ({
  configure: (setup) => ({
    ...setup,
    preview: readTime('preview', optionText(host.preview, '3'), '3'),
  }),
  render: {
    status({ game, setup }) {
      if (game.preview === 'showing') return words.text('preview');
      // A page that has just loaded has nobody looking at it yet.
      const isUnseen = setup.preview && game.preview === 'none' && !game.picks.length;
      return isUnseen ? words.text('previewHint', { start: words.text('start') }) : undefined;
    },
  },
});

import { optionText, readTime } from '../../options.js';
import type { Feature, Kit } from '../feature.js';

export const messages = { preview: 'Look and remember!' };

/** Shows all faces for a while after Start and Next. */
export const create = ({ host, words }: Kit<typeof messages>): Feature => ({
  configure: (setup) => ({
    ...setup,
    preview: readTime('preview', optionText(host.preview, '3'), '3'),
  }),
  render: {
    prompt: ({ game }) => (game.preview === 'showing' ? words.text('preview') : undefined),
  },
});

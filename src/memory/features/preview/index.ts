import { defineFeature } from '../../feature.js';
import { duration } from '../../option.js';

/** Shows all faces for a while after Start and Next. */
export const preview = defineFeature({
  name: 'preview',
  options: {
    /** Seconds that all faces show after Start and Next. With no value, 3. */
    preview: duration({ bare: '3', examples: '3' }),
  },
  messages: {
    preview: 'Look and remember!',
    previewHint: 'Press {start} to see all tiles first.',
  },

  create: ({ options, text }) => ({
    configure: (setup) => ({ ...setup, preview: options().preview }),
    render: {
      status({ game, setup }) {
        if (game.preview === 'showing') return text('preview');
        // A page that has just loaded has nobody looking at it yet.
        const isUnseen = setup.preview && game.preview === 'none' && !game.picks.length;
        return isUnseen ? text('previewHint', { start: text('start') }) : undefined;
      },
    },
  }),
});

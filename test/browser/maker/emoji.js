// A few of the emoji's names, in place of the build's.
import sinon from 'sinon';
import TOPICS from '../../../src/maker/ready/topics.json' with { type: 'json' };

const animals = (lang) =>
  TOPICS.topicAnimals.split(' ').map((emoji, at) => [emoji, `${lang} animal ${at}`]);

const FILES = {
  fr: [
    ['🍞', 'pain'],
    ['🧀', 'fromage'],
    ['🥛', 'lait'],
    ['🐩', 'caniche', 'chien'],
  ],
  en: [
    ['🍞', 'bread'],
    ['🥣', 'bowl'],
  ],
  vocabularies: { fr: 'pain fromage lait', en: 'bread pain' },
  de: animals('de'),
  es: animals('es'),
  it: animals('it'),
  nl: [['🧀', 'kaas']],
};

/** @param failing The files that do not come, for as long as they are in this list. */
export function serveEmoji(failing = []) {
  const { fetch } = window;
  sinon.stub(window, 'fetch').callsFake(async (address, options) => {
    const [, name] = /^emoji\/(.+)\.json/.exec(address) ?? [];
    if (!name) return fetch(address, options);
    return new Response(JSON.stringify(FILES[name]), {
      status: failing.includes(name) ? 503 : 200,
    });
  });
}

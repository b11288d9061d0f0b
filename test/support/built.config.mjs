// Runs Memory's tests on dist/memory-game.js and its packs, in place of the source.
import config from '../../web-test-runner.config.mjs';

const ADD_SCRIPT = `await new Promise((onload, onerror) => {
  const script = document.createElement('script');
  document.head.append(Object.assign(script, { src: '/dist/memory-game.js', onload, onerror }));
});`;

async function builtEntry(context, next) {
  if (context.path !== '/src/entries/memory-game.ts') return next();
  Object.assign(context, { type: 'js', body: ADD_SCRIPT });
}

export default {
  ...config,
  files: ['test/browser/memory/*.test.js', 'test/browser/files/element.test.js'],
  middleware: [builtEntry, ...config.middleware],
};

/** Timers and `performance.now` that only the test moves. `restore()` gives the real ones back. */
export function stopTime(sinon, options = {}) {
  const toFake = ['setTimeout', 'clearTimeout', ...(options.now ? ['Date'] : [])];
  const time = sinon.useFakeTimers({ ...options, toFake, shouldClearNativeTimers: true });
  const start = time.now;
  // The method and not the global: code that WebKit has optimised goes on seeing the old global.
  const now = sinon.stub(performance, 'now').callsFake(() => time.now - start);
  const { restore } = time;
  time.restore = () => {
    now.restore();
    restore.call(time);
  };
  return time;
}

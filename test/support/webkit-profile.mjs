// WebKitGTK with a profile on the disk. Under WebDriver it keeps nothing, so this starts its plain
// browser, and speaks to the inspector. It needs a display, and on Node 20 --experimental-websocket.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { PATIENCE } from './pages.js';
import { poll } from './poll.js';
import { unusedPort } from './webkit.mjs';

const findProgram = () =>
  readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);

/** Gives a function that sends a command to the page, whichever process has that now. */
async function inspect(port) {
  const list = () => fetch(`http://127.0.0.1:${port}/`).then((response) => response.text());
  const [path] = await poll(async () => /\/socket\/\d+\/\d+\/WebPage/.exec(await list()));
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`);
  const waiting = new Map();
  let [targetId, count] = [undefined, 0];
  function abandon() {
    for (const answer of waiting.values()) answer({ error: { message: 'The page has gone.' } });
  }
  socket.onclose = abandon;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    const { method, params } = message;
    if (method === 'Target.targetCreated') targetId ??= params.targetInfo.targetId;
    if (method === 'Target.didCommitProvisionalTarget') {
      targetId = params.newTargetId;
      abandon();
    }
    const answer = params?.message ? JSON.parse(params.message) : message;
    if (answer !== message || answer.error) waiting.get(answer.id)?.(answer);
  };
  await poll(() => targetId);

  return async (method, params) => {
    const id = ++count;
    const message = JSON.stringify({ id, method, params });
    const outer = { id, method: 'Target.sendMessageToTarget', params: { targetId, message } };
    socket.send(JSON.stringify(outer));
    const { error, result } = await new Promise((resolve) => {
      waiting.set(id, resolve);
      setTimeout(resolve, PATIENCE, { error: { message: `No answer to ${message}` } }).unref();
    });
    waiting.delete(id);
    if (error || result.wasThrown) throw new Error(error?.message ?? result.result.description);
    return result.result;
  };
}

export async function openWebKitProfile(folder) {
  const port = await unusedPort();
  const env = {
    ...process.env,
    LANG: 'en_US.UTF-8',
    LC_ALL: 'en_US.UTF-8',
    XDG_DATA_HOME: `${folder}/data`,
    XDG_CACHE_HOME: `${folder}/cache`,
    // Or it would start a bus, which outlives it.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    WEBKIT_INSPECTOR_HTTP_SERVER: `127.0.0.1:${port}`,
  };
  const browser = spawn(findProgram(), ['--geometry=1280x800', 'about:blank'], { env });
  for (const stream of [browser.stdout, browser.stderr]) stream.resume();
  // Its other processes hold these streams too, so this waits until they have let go of the profile.
  const closed = once(browser, 'close');
  const close = () => (browser.kill(), closed);
  const send = await inspect(port).catch((error) => close().then(() => Promise.reject(error)));

  async function evaluate(code) {
    const expression = `Promise.resolve().then(() => ${code}).catch((error) => Promise.reject(String(error))).then((value) => ({ value }), (error) => ({ error }))`;
    const { objectId } = await send('Runtime.evaluate', { expression, emulateUserGesture: true });
    const { value } = await send('Runtime.awaitPromise', {
      promiseObjectId: objectId,
      returnByValue: true,
    });
    if (value.error) throw new Error(value.error);
    return value.value;
  }

  return {
    evaluate,
    close,
    async goto(url) {
      const expression = `window.isLeft = true; location.href = ${JSON.stringify(url)}`;
      await send('Runtime.evaluate', { expression });
      const read = { expression: `!window.isLeft && document.readyState === 'complete'` };
      await poll(async () => (await send('Runtime.evaluate', read)).value);
    },
    // The inspector has no mouse and no keyboard.
    // A click may leave the page, so its result is not asked for afterwards.
    click: (x, y) =>
      send('Runtime.evaluate', {
        expression: `(${clickAt})(${x}, ${y})`,
        emulateUserGesture: true,
      }),
    type: (text) => evaluate(`document.execCommand('insertText', false, ${JSON.stringify(text)})`),
  };
}

function clickAt(x, y) {
  let target = document.elementFromPoint(x, y);
  target = target.shadowRoot?.elementFromPoint(x, y) ?? target;
  target.closest('a, button, input, textarea, summary')?.focus();
  const init = { bubbles: true, cancelable: true, composed: true, detail: 1 };
  target.dispatchEvent(new MouseEvent('click', init));
}

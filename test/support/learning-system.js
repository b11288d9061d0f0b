// A stand-in for a learning system: scorm-again, with two rules of Moodle's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { htmlPage, root } from './pages.js';

/** Runs in the page. */
function start(stored, refused) {
  const cmi = structuredClone(stored);
  const core = (cmi.core ??= {});
  // Moodle reopens a finished attempt for review, unless it is told to force a new one.
  if (/^(completed|passed|failed)$/.test(core.lesson_status)) core.lesson_mode ??= 'review';
  const lms = new window.Scorm12API({ logLevel: 5 });
  lms.loadFromJSON(cmi);
  Object.assign(window, { lms, API: {}, errors: [], calls: [], refused });
  for (const name of ['Initialize', 'GetValue', 'SetValue', 'Commit', 'Finish']) {
    window.API[`LMS${name}`] = (...values) => {
      if (window.refused.includes(name)) return 'false';
      // Moodle takes an activity that never set a status for completed.
      if (name === 'Finish' && lms.cmi.core.lesson_status === 'not attempted')
        lms.cmi.core.lesson_status = 'completed';
      const answer = lms[`LMS${name}`](...values);
      window.calls.push(name);
      if (lms.LMSGetLastError() !== '0') window.errors.push([name, ...values]);
      return answer;
    };
  }
}

/**
 * Serves an unzipped SCORM package two frames down, or in a window of its own. The outer frame
 * starts `top` pixels down. `errors` lists the calls that were faulty, and `calls` names all.
 */
export async function learningSystem(bench, folder, options = {}) {
  const { cmi = {}, popup = false, refused = [], top = 0, viewport } = options;
  const manifest = readFileSync(join(folder, 'imsmanifest.xml'), 'utf8');
  const launchFile = /<resource .*href="(.*?)"/.exec(manifest)[1];
  const frame = (src) =>
    `<iframe src="${src}" style="display:block;border:0;width:100%;height:680px"></iframe>`;
  const plain = '<style>body{margin:0}</style>';
  const server = await bench.serve(
    {
      '/api.js': readFileSync(join(root, 'node_modules/scorm-again/dist/scorm12.min.js')),
      '/lms.html': htmlPage(
        `<script src="api.js"></script><div style="height:${top}px"></div>`,
        plain,
      ),
      '/frames.html': htmlPage(frame(launchFile), plain),
    },
    folder,
  );
  const page = await bench.page(viewport);
  await page.goto(`${server.url}/lms.html`);
  await page.evaluate(start, cmi, refused);
  const lms = {
    page,
    report: () =>
      page.evaluate(() => {
        const { core, suspend_data, interactions } = JSON.parse(JSON.stringify(window.lms.cmi));
        const rows = Object.values(interactions);
        return {
          ...core,
          suspend_data,
          interactions: rows,
          errors: window.errors,
          calls: window.calls,
        };
      }),
  };
  if (popup) {
    await page.evaluate((file) => void window.open(file), launchFile);
    const address = `${server.url}/${launchFile}`;
    lms.frame = await (
      await bench.browser.waitForTarget((target) => target.url() === address)
    ).page();
  } else {
    await page.evaluate(
      (html) => document.body.insertAdjacentHTML('beforeend', html),
      frame('frames.html'),
    );
    lms.frame = await page.waitForFrame((each) => each.url().endsWith(launchFile));
  }
  /** Gives what the next launch would start from. */
  lms.leave = async () => {
    await lms.frame.evaluate(() => void setTimeout(() => location.replace('/lms.html')));
    await page.waitForFunction(() => window.calls.includes('Finish'), { polling: 50 });
    const { lesson_status, score, suspend_data } = await lms.report();
    return { core: { lesson_status, score }, suspend_data };
  };
  return lms;
}

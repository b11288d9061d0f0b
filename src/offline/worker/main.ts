// The service worker of maker/, and of play/. It holds nothing of any build, and learns of a new one
// from the host's page. So an update waits for no tab to close. docs/offline.md has the rules.
import type { Greeting, Standing } from '../protocol.js';
import { currentBuild, fileOf, install, listOf } from './builds.js';
import { askForPage, ROOT, type Offer } from './host.js';
import { groups, pages, removeAll, scope, tabs, worker } from './shelves.js';

/** The milliseconds for which a page waits for the host's answer, and then for a new build. */
const PATIENCE = { answer: 3000, build: 6000 };

/** From the root of the site. The relay's requests never pass through the worker. */
const OURS = /^(maker\/|play\/|dist\/|icon\.svg$)/;

/** The maker stays when its site has gone, as the only way to the library in this browser. */
const isOver = ({ kind }: Offer): boolean =>
  kind === 'replaced' || (kind === 'gone' && !scope.endsWith('/maker/'));

const within = <Value>(patience: number, work: Promise<Value>): Promise<Value | void> =>
  Promise.race([work, new Promise<void>((resolve) => setTimeout(resolve, patience))]);

async function follow(offer: Offer): Promise<void> {
  if (offer.kind === 'build') await install(offer.build, offer.page.clone());
  else if (isOver(offer)) await removeAll();
}

/** The newest build that is whole. Nothing where the host should answer for itself. */
async function openPage(event: FetchEvent): Promise<Response | undefined> {
  const before = await currentBuild();
  if (!before) return undefined;
  const asked = askForPage(event.request.url);
  const followed = asked.then(follow);
  event.waitUntil(followed);
  const offer = (await within(PATIENCE.answer, asked)) ?? { kind: 'away' };
  if (offer.kind === 'detour') return undefined;
  if (isOver(offer)) return void (await followed);
  if (offer.kind === 'build' && offer.build !== before) await within(PATIENCE.build, followed);

  const build = await currentBuild();
  if (!build) return undefined;
  // Safari 15 gives no id. Its page counts as current until it has greeted.
  if (event.resultingClientId) await tabs.put(event.resultingClientId, build).catch(() => {});
  return offer.kind === 'build' && offer.build === build ? offer.page : pages.get(build);
}

/** A page gets the files of its own build or none. */
async function openFile({ clientId }: FetchEvent, path: string): Promise<Response | undefined> {
  const list = await listOf((await tabs.text(clientId)) ?? (await currentBuild()));
  const entry = list?.find((each) => each.path === path);
  return entry && fileOf(entry).catch(() => Response.error());
}

async function welcome(tab: Client, { build, groups: needed }: Greeting): Promise<Standing> {
  await tabs.put(tab.id, build);
  // The page of a first visit began without a worker.
  await worker.clients.claim();
  for (const group of needed) await groups.put(group, '');
  const offer = await askForPage(tab.url);
  await follow(offer);
  if (!(await currentBuild())) return 'unready';
  if (offer.kind === 'gone') return 'gone';
  if (offer.kind === 'build' && offer.build !== build && offer.build === (await currentBuild()))
    return 'outdated';
  return (await listOf(build)) ? 'ready' : 'unready';
}

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('message', (event) => {
  const tab = event.source as Client;
  const standing = welcome(tab, event.data).catch((): Standing => 'unready');
  event.waitUntil(standing.then((answer) => tab.postMessage(answer)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address = ''] = request.url.split(/[?#]/);
  const path = address.slice(ROOT.length);
  if (request.method !== 'GET' || !address.startsWith(ROOT) || !OURS.test(path)) return;
  const isPage = address === scope || address === `${scope}index.html`;
  if (isPage !== (request.mode === 'navigate')) return;
  const kept = isPage ? openPage(event) : openFile(event, path);
  // Where the browser's storage fails, the site works as it would with no worker.
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
});

// The maker as an app: whether it can be installed, and how its copy in this browser stands.
import { greetWorker, HEAD_START } from '../offline/greet.js';
import type { Standing } from '../offline/protocol.js';
import { partsInUse } from './input/emoji-files.js';
import { keeping } from './store/keeping.js';
import { onUpdate, update } from './updates.js';
import { lang } from './words/index.js';

/** The milliseconds after which a tab that stays open looks for a newer build again. */
const HOUR = 3_600_000;

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Only Safari has it. It is true in an app on the Home Screen or in the Dock. */
const standalone = (): boolean | undefined => (navigator as { standalone?: boolean }).standalone;

export const installing = {
  standing: 'unready' as Standing,
  /** Where the browser lets a page offer to install itself. */
  offer: undefined as InstallOffer | undefined,

  /** An iPad calls itself a Mac, but no Mac has a touch screen. */
  get isIosTab(): boolean {
    return standalone() === false && navigator.maxTouchPoints > 0;
  },

  /** Such an app has storage of its own, with none of the games that were made in Safari. */
  get isSafariApp(): boolean {
    return standalone() === true;
  },

  /** An offer can be used once. The browser makes another if she says no. */
  async install(): Promise<void> {
    const { offer } = installing;
    installing.offer = undefined;
    update();
    await offer?.prompt();
  },
};

// Now, since the offer may come before the maker has started.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installing.offer = event as InstallOffer;
  update();
});

addEventListener('appinstalled', () => {
  installing.offer = undefined;
  // Chrome gives an installed app the promise that it refuses a page.
  void keeping.askAgain();
});

/** Call it once the first screen is there, which must not wait for the rest of the maker. */
export function keepForOffline(): void {
  let greetedIn: string | undefined;
  function greet(): void {
    greetedIn = lang;
    void greetWorker([lang, 'en', ...partsInUse()]);
  }
  const greetIfSeen = (): void => void (document.hidden || greet());

  setTimeout(greet, HEAD_START);
  setInterval(greetIfSeen, HOUR);
  document.addEventListener('visibilitychange', greetIfSeen);
  addEventListener('online', greet);
  // The worker has not seen what a first visit fetched before it came.
  navigator.serviceWorker?.addEventListener('controllerchange', greet);
  onUpdate(() => greetedIn && greetedIn !== lang && greet());
  navigator.serviceWorker?.addEventListener('message', ({ data }) => {
    installing.standing = data;
    update();
  });
}

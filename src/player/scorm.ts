// Runs in the SCORM 1.2 package, and reports to the learning system if there is one.

interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

/** A window and the frames around it, from the inside out. */
const chain = (from?: Window | null): Window[] =>
  from ? [from, ...(from.parent === from ? [] : chain(from.parent))] : [];

function apiOf(holder: Window): Api | undefined {
  try {
    const { API } = holder as { API?: Api };
    return API && 'LMSInitialize' in API ? API : undefined;
  } catch {
    // A frame of another origin cannot be read, but one further out may be.
    return undefined;
  }
}

/** HHHH:MM:SS, where the hours have two to four digits. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
    .join(':');
}

function report(api: Api, game: Element): void {
  const get = (name: string): string => `${api.LMSGetValue(`cmi.core.${name}`)}`;
  const set = (name: string, value: string | number): unknown =>
    api.LMSSetValue(`cmi.core.${name}`, `${value}`);
  const started = performance.now();
  const session = new AbortController();
  const on = <Kind extends Event>(
    target: EventTarget,
    type: string,
    act: (event: Kind) => void,
  ): void => target.addEventListener(type, act as EventListener, { signal: session.signal });

  const counts = !/browse|review/.test(get('lesson_mode'));
  let isComplete = /^(completed|passed)$/.test(get('lesson_status'));
  let best = Number(get('score.raw')) || 0;
  let pairs = 0;

  function commit(): void {
    set('session_time', timespan(performance.now() - started));
    set('exit', isComplete ? '' : 'suspend');
    api.LMSCommit('');
  }

  if (counts && get('lesson_status') === 'not attempted') set('lesson_status', 'incomplete');
  commit();

  on<CustomEvent<{ pairs: number }>>(game, 'deal', ({ detail }) => (pairs = detail.pairs));
  on<CustomEvent<{ reason: string; slips: number }>>(game, 'game-over', ({ detail }) => {
    if (counts && detail.reason === 'cleared') {
      best = Math.max(best, Math.round((100 * pairs) / (pairs + detail.slips)));
      set('score.min', 0);
      set('score.max', 100);
      set('score.raw', best);
      if (!isComplete) set('lesson_status', 'completed');
      isComplete = true;
    }
    // At once, because browsers may block what a closing page sends.
    commit();
  });
  on(document, 'visibilitychange', () => document.hidden && commit());
  on<PageTransitionEvent>(window, 'pagehide', ({ persisted }) => {
    commit();
    // A page that is kept for the Back button may go on.
    if (persisted) return;
    api.LMSFinish('');
    session.abort();
  });
}

const api = [window, top?.opener, top?.opener?.top?.opener].flatMap(chain).map(apiOf).find(Boolean);
if (api && `${api.LMSInitialize('')}` === 'true')
  report(api, document.querySelector('memory-game')!);

export {};

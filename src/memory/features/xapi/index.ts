import { optionText } from '../../options.js';
import { asText } from '../../../shared/values.js';
import type { XapiStatement } from '../../events.js';
import type { Feature, FeatureEvent, Kit } from '../feature.js';

const ADL = 'http://adlnet.gov/expapi';

/** Stands for an `xapi` with no value. No value has a space at its end. */
const BARE = 'bare ';

type Ending = Extract<FeatureEvent, { 0: 'game-over' }>[1];

/** Bad luck costs nothing: a slip is a miss that memory could have avoided. */
function resultOf({ reason, seconds, slips, results }: Ending): XapiStatement['result'] {
  const found = results.filter((pair) => pair.found).length;
  const raw = Math.round((100 * found) / (results.length + slips));
  return {
    score: { scaled: raw / 100, raw, min: 0, max: 100 },
    completion: reason === 'cleared',
    success: reason === 'cleared',
    duration: `PT${+seconds.toFixed(2)}S`,
  };
}

/** Tells of a game in the verbs that H5P's Memory Game uses. It sends nothing anywhere. */
export function create({ host, words, emit }: Kit): Feature {
  /** An id must be a whole address, so any other text is taken as one from the page. */
  function activityId(): string {
    const text = optionText(host.xapi, BARE);
    const page = host.baseURI.split('#')[0]!;
    try {
      return new URL(text === BARE ? page : text, page).href;
    } catch {
      return `${page}#${encodeURIComponent(text)}`;
    }
  }

  function tell(verb: string, result?: XapiStatement['result']): void {
    const statement: XapiStatement = {
      verb: { id: `${ADL}/verbs/${verb}`, display: { 'en-US': verb } },
      object: {
        objectType: 'Activity',
        id: activityId(),
        definition: {
          type: `${ADL}/activities/interaction`,
          name: { [words.pageLang || 'en']: asText(host.heading) || words.text('heading') },
        },
      },
      ...(result && { result }),
      timestamp: new Date().toISOString(),
    };
    // After the event that it tells of, which has not been dispatched yet.
    queueMicrotask(() => emit(['xapi', { statement }]));
  }

  return {
    onEvent([type, detail], { game }) {
      if (type === 'flip' && game.picks.length === 1) tell('attempted');
      if (type === 'match' || type === 'miss') tell('interacted', { success: type === 'match' });
      if (type === 'game-over') tell('completed', resultOf(detail));
    },
  };
}

// Whether this site has a relay. The question tells the server nothing of any game.
import type { Limits } from '../../relay/protocol.js';
import { fetchBlob } from '../request.js';
import { parse } from '../store/backup.js';
import { fieldsOf } from '../store/record.js';
import { update } from '../updates.js';
import { loadRoom } from './loading.js';

export const relay = {
  /** Nothing where there is no relay, or none has answered yet. */
  limits: undefined as Limits | undefined,
  /** Whether the site has been heard, or given up on. */
  isKnown: false,

  /** Asks until it has found one, since the last answer may have been a lost network's. */
  async find(): Promise<void> {
    if (this.limits) return;
    const answer = await fetchBlob('../relay/');
    const { version, limits } = fieldsOf(parse((await answer?.text()) ?? ''));
    if (typeof version === 'number' && fieldsOf(limits).roomBytes) this.limits = limits as Limits;
    // While the site answers, since a browser does not ask again for a script that has failed.
    if (this.limits) loadRoom().catch(() => {});
    this.isKnown = true;
    update();
  },
};

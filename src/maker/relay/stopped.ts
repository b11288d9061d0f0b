import type { ShortLink } from '../project.js';
import { loadRoom } from './loading.js';

/** Only the relay knows which of two computers' links still works. No answer is a no. */
export const isStopped = (link: ShortLink): Promise<boolean> =>
  loadRoom()
    .then(({ standingOf }) => standingOf(link))
    .then(
      ({ kind }) => kind === 'stopped',
      () => false,
    );

import { inTime } from '../request.js';
import { refusal } from '../words/index.js';

export const loadInbox = (): Promise<typeof import('./inbox.js')> =>
  inTime(import('./inbox.js')).catch(() => {
    throw refusal('partFailed', { name: 'inbox' });
  });

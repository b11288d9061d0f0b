import { loadPart } from '../parts.js';

export const loadInbox = (): Promise<typeof import('./inbox.js')> =>
  loadPart('inbox', import('./inbox.js'));

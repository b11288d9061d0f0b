import type { Limits } from '../../protocol.js';
import type { Database } from '../store/database.js';
import type { Feeds } from './feeds.js';

/** What the routes work with. */
export interface Relay {
  db: Database;
  feeds: Feeds;
  limits: Limits;
  hostKey: string;
}

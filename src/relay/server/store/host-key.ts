import { randomKey } from '../secrets.js';
import type { Database } from './database.js';

/** The key that the first relay to start made. It is kept as it is, to be printed at each start. */
export async function keptHostKey({ sql }: Database): Promise<string> {
  await sql
    .insertInto('settings')
    .values({ name: 'key', value: randomKey() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { value } = await sql
    .selectFrom('settings')
    .select('value')
    .where('name', '=', 'key')
    .executeTakeFirstOrThrow();
  return value;
}

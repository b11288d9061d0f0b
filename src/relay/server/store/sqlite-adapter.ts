// Gives node-sqlite3-wasm the interface that Kysely expects, which is that of better-sqlite3.
import type { SqliteDatabase } from 'kysely';
import type { Database, JSValue, Statement } from 'node-sqlite3-wasm';

export function adapt(file: Database): SqliteDatabase {
  // Preparing a read takes longer than running it. A kept write would hold on to its bytes.
  const reads = new Map<string, Statement>();

  function read(text: string, values: readonly unknown[]): unknown[] {
    const statement = reads.get(text) ?? file.prepare(text);
    reads.set(text, statement);
    try {
      return statement.all(values as JSValue[]);
    } catch (error) {
      // After a failure it would fail once more.
      reads.delete(text);
      statement.finalize();
      throw error;
    }
  }

  return {
    close() {
      for (const statement of reads.values()) statement.finalize();
      file.close();
    },
    get inTransaction() {
      return file.inTransaction;
    },
    prepare: (text) => ({
      reader: text.startsWith('select'),
      all: (values) => read(text, values),
      iterate: (values) => read(text, values).values(),
      run: (values) => file.run(text, values as JSValue[]),
    }),
  };
}

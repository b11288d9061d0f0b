// Writes server/, which runs on any machine with Node alone: `node server/relay.mjs`.
import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { addModule, writeLicences } from './licences.mjs';

const SCRIPT = 'server/relay.mjs';
const WASM = 'node-sqlite3-wasm.wasm';

/** The database drivers are CommonJS, and expect these. SQLite's looks for its wasm beside it. */
const COMMONJS = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
const __dirname = require('node:url').fileURLToPath(new URL('.', import.meta.url));`;

export async function writeServer() {
  const { metafile } = await build({
    entryPoints: ['src/relay/server/main.ts'],
    outfile: SCRIPT,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: COMMONJS },
    // pg names these, and loads them only when asked to, or on Cloudflare.
    external: ['pg-native', 'pg-cloudflare'],
    metafile: true,
  });
  for (const [module, { bytesInOutput }] of Object.entries(metafile.outputs[SCRIPT].inputs))
    if (bytesInOutput) addModule(module, SCRIPT);
  writeLicences('server');
  cpSync(`node_modules/node-sqlite3-wasm/dist/${WASM}`, `server/${WASM}`);
  cpSync('site', 'server/site', { recursive: true });
}

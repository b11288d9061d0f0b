// Serves site/ to this machine alone, unless --host says otherwise.
import { parseArgs } from 'node:util';
import { context } from 'esbuild';

const { values } = parseArgs({
  options: { host: { type: 'string', default: '127.0.0.1' }, port: { type: 'string' } },
});

// With no port named, it takes the first that is free from 8000 on.
const { hosts, port } = await (
  await context({})
).serve({ servedir: 'site', host: values.host, port: values.port && Number(values.port) });

const addresses = hosts.map((host) => `http://${host.replace('127.0.0.1', 'localhost')}:${port}/`);
console.log(`The demo and the maker: ${addresses.join(' ')}`);

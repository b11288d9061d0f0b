// Fails if a classic script is over its budget, in bytes after gzip -9.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const budgets = { 'dist/memory-game.js': 22_000, 'dist/under-over-seven.js': 13_000 };

for (const [file, budget] of Object.entries(budgets)) {
  // Node's own zlib gives other figures than the gzip command, which the budget is stated in.
  const { length } = execFileSync('gzip', ['-9c'], { input: readFileSync(file) });
  console.log(`${file}: ${length} of ${budget} bytes${length > budget ? ', OVER BUDGET' : ''}`);
  if (length > budget) process.exitCode = 1;
}

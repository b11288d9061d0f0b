// Loaded into a relay by a test: the disk takes writes, but confirms none while a marker is there.
import fs from 'node:fs';

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  if (fs.existsSync(process.env.FAILING_SYNC)) throw new Error('The disk fails.');
  fsyncSync(descriptor);
};

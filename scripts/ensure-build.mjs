// Builds, unless the last build is whole and was made from these very sources.
import { run } from './run.mjs';
import { isBuilt } from './stamp.mjs';

if (!isBuilt()) run('npm run build');

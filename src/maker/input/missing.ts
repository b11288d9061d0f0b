import { isMissing, listMedia, MISSING, type Project } from '../project.js';
import type { Source } from './files.js';

/** The names of the files that a game waits for. */
export const missingNames = (project: Project): string[] =>
  [...listMedia(project).keys()].filter(isMissing).map((address) => address.slice(MISSING.length));

export const isRemote = (name: string): boolean => /^https?:\/\//i.test(name);

/** The parts of a path or an address from the last to the first, in a form that can be compared. */
function partsOf(name: string): string[] {
  let path = isRemote(name) ? name.replace(/[?#].*/, '') : name;
  try {
    path = decodeURIComponent(path);
  } catch {
    // A plain percent sign, as in "100%.jpg".
  }
  return path.normalize().toLowerCase().split(/[\\/]/).reverse();
}

/** Finds files by name, in any case. Of several with one name, it takes the one whose folders fit. */
export function finder(sources: Source[]): (name: string) => Source | undefined {
  const byName = new Map<string | undefined, Source[]>();
  for (const source of sources) {
    const [name] = partsOf(source.path);
    byName.set(name, [...(byName.get(name) ?? []), source]);
  }
  return (name) => {
    const wanted = partsOf(name);
    const fit = ({ path }: Source): number =>
      [...partsOf(path), null].findIndex((part, index) => part !== wanted[index]);
    return byName.get(wanted[0])?.reduce((best, next) => (fit(next) > fit(best) ? next : best));
  };
}

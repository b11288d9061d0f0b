import { Problem } from '../../../shared/problem.js';
import { plainDigits } from '../../../shared/digits.js';
import { lastTry, type Game } from '../../engine/rules.js';

/** The tiles to turn for what was typed. It is checked whole first, so a mistake costs no try. */
export function readPositions(typed: string, game: Game): number[] | Problem {
  const { finds } = game;
  const max = finds.length;
  // A number keypad has a stop or a dash, but often no space.
  const spaced = plainDigits(typed).replace(/(\d)\s*[-–./٫]/g, '$1 ');
  const parts = spaced.match(/[^\s,;،、。]+/g) ?? [];
  if (!parts[0] || parts[2] || !parts.every((part) => /^-?\d+$/.test(part))) {
    return new Problem('badPositions', { max });
  }
  const indices = parts.map((part) => +part - 1);
  for (const [at, index] of indices.entries()) {
    const values = { number: parts[at]!, max };
    if (finds[index] === undefined) return new Problem('noSuchTile', values);
    if (finds[index]) return new Problem('tileFound', values);
  }
  if (indices[0] === indices[1]) return new Problem('sameTile', { number: parts[0] });
  const { outcome, tiles } = lastTry(game);
  const [first] = outcome === 'open' ? tiles : [];
  if (first === undefined) return indices;
  // The class may call out the tile that is already up, along with the second.
  const others = indices.filter((index) => index !== first);
  return others.length === 1 ? others : new Problem('tileUp', { number: first + 1 });
}

import { Problem } from '../../../shared/problem.js';
import { plainDigits } from '../../../shared/digits.js';
import { tilesPerPair } from '../../engine/deal.js';
import { clash, heldOf, type Game } from '../../engine/rules.js';

/** The tiles to turn for what was typed. It is checked whole first, so a mistake costs no try. */
export function readPositions(typed: string, game: Game): number[] | Problem {
  const { finds } = game;
  const max = finds.length;
  const tilesEach = tilesPerPair(game.deal);
  // A number keypad has a stop or a dash, but often no space.
  const spaced = plainDigits(typed).replace(/(\d)\s*[-–./٫]/g, '$1 ');
  const parts = spaced.match(/[^\s,;،、。]+/g) ?? [];
  if (!parts[0] || parts[tilesEach] || !parts.every((part) => /^-?\d+$/.test(part))) {
    return new Problem('badPositions', { max });
  }
  const indices = parts.map((part) => +part - 1);
  for (const [at, index] of indices.entries()) {
    const values = { number: parts[at]!, max };
    if (finds[index] === undefined) return new Problem('noSuchTile', values);
    if (finds[index]) return new Problem('tileFound', values);
  }
  const twice = indices.find((index, at) => indices.indexOf(index) < at);
  if (twice !== undefined) return new Problem('sameTile', { number: twice + 1 });
  // Face up, one number may let a tile go, or move the choice.
  if (game.rules.faceUp && indices.length === 1) return indices;

  const held = heldOf(game);
  // The class may call out a tile that is already up, along with the next.
  const others = indices.filter((index) => !held.includes(index));
  const all = [...held, ...others];
  if (!others.length || all.length > tilesEach)
    return new Problem('tileUp', { number: held.at(-1)! + 1 });
  for (const [at, index] of all.entries()) {
    const earlier = all.slice(0, at).find((other) => clash(game, other, index));
    if (earlier !== undefined)
      return new Problem('sameSide', { number: earlier + 1, other: index + 1 });
  }
  return others;
}

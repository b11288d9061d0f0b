// What the Cards screen says of all rows together.
import type { Options } from '../../player/index.js';
import { deckOf, settle } from '../deck.js';
import { missingNames } from '../input/missing.js';
import { isBlank, langOf, SIDES, sidesOf, type Project } from '../project.js';
import type { Languages } from './card-tools.js';
import { warningFor } from './row.js';

/** A longer text needs three lines. */
const WORDY = 45;

export interface Overview {
  project: Project;
  /** As they will play. */
  options: Options;
  pairs: number;
  /** By the id of the row. */
  warnings: Map<string, string>;
  missing: string[];
  langs: Languages;
  /** Most pairs have a photo. */
  isGrid: boolean;
  isWordy: boolean;
  hasNotes: boolean;
}

export function overviewOf(project: Project): Overview {
  const { rows } = project;
  const { pairs, flaws } = deckOf(project);
  const options = settle(project);
  const warnings = new Map<string, string>();
  for (const row of rows) {
    const warning = warningFor(row, { rows, options }, flaws.get(row.id));
    if (warning) warnings.set(row.id, warning);
  }
  const pictured = rows.filter(({ a, b }) => a.image || b.image).length;
  return {
    project,
    options,
    pairs: pairs.length,
    warnings,
    missing: missingNames(project),
    langs: sidesOf(options).map((side) => langOf(rows, side)),
    isGrid: pictured > 0 && pictured >= rows.filter((row) => !isBlank(row)).length / 2,
    isWordy: rows.some((row) => SIDES.some((side) => (row[side].text ?? '').length > WORDY)),
    hasNotes: rows.some(({ note }) => note),
  };
}

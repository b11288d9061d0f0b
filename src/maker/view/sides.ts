import type { Side } from '../project.js';
import { t } from '../words/index.js';

const NAMES = { a: 'firstCard', b: 'secondCard', c: 'thirdCard' } as const;

export const nameOfSide = (side: Side): string => t(NAMES[side]);

export const nameOfCard = (number: number, side: Side): string =>
  t('cardOf', { number, card: nameOfSide(side) });

// Workbooks and Word files, as sheets of rows.
import { readDocx } from './docx.js';
import { readOds } from './ods.js';
import type { Sheet, Source } from './types.js';
import { readXlsx } from './xlsx.js';

export type { Sheet };

const READERS = { xlsx: readXlsx, ods: readOds, docx: readDocx };

export type Kind = keyof typeof READERS;

export const readOffice = (kind: Kind, source: Source): Sheet[] => READERS[kind](source);

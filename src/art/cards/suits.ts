import type { Shape } from '../shape.js';
import { INK } from './pen.js';

export interface Suit {
  /** The sign, about 40 units wide and centred on the origin. */
  sign: string;
  ink: string;
  /** The rest are the colours of the court cards. */
  ground: string;
  robe: string;
  trim: string;
  skin: string;
  hair: string;
}

const RED = '#cc1830';

export const suits: Record<string, Suit> = {
  '♠': {
    sign: 'M0-22C5-12 19-6 19 5c0 11-13 13-17.5 4Q2 18 8 22H-8q6-4 6.5-13C-6 18-19 16-19 5-19-6-5-12 0-22z',
    ink: INK,
    ground: '#dfeafa',
    robe: '#2753a8',
    trim: '#db3a3f',
    skin: '#fbdcc2',
    hair: '#474c69',
  },
  '♥': {
    sign: 'M0 21C-5 10-20 2-20-9c0-14 17-15 20-2 3-13 20-12 20 2C20 2 5 10 0 21z',
    ink: RED,
    ground: '#fde5e2',
    robe: '#d3263a',
    trim: '#2753a8',
    skin: '#e9b68c',
    hair: '#7d4326',
  },
  '♦': {
    sign: 'M0-23Q8-10 18 0 8 10 0 23-8 10-18 0-8-10 0-23z',
    ink: RED,
    ground: '#fff2cc',
    robe: '#ea7020',
    trim: '#733a94',
    skin: '#fde3cd',
    hair: '#c9812f',
  },
  '♣': {
    sign: 'M-5-4a9.3 9.3 0 1 1 10 0A9.3 9.3 0 1 1 1.5 8Q2 18 7 22H-7q5-4 5.5-14A9.3 9.3 0 1 1-5-4z',
    ink: INK,
    ground: '#dff2e2',
    robe: '#17805c',
    trim: '#b92f5b',
    skin: '#c98f62',
    hair: '#4a3230',
  },
};

export const pip = (suit: Suit, x: number, y: number, scale = 1, fill = suit.ink): Shape => [
  'path',
  { d: suit.sign, fill, stroke: 'none', transform: `translate(${x} ${y})scale(${scale})` },
];

// What there is to choose from. The first screen loads this, and the decks come only on a click.
import { t, type Key } from '../words/index.js';

/** Each with the picture on its button. The flags' are no flags, which Windows would not draw. */
export const WORD_TOPICS = {
  topicAnimals: '🐕',
  topicFood: '🍕',
  topicFruit: '🍓',
  topicColours: '🎨',
  topicClothes: '👕',
  topicBody: '👂',
  topicSchool: '🎒',
  topicHome: '🏠',
  topicTransport: '🚲',
  topicWeather: '🌈',
  topicJobs: '🧑‍🍳',
  topicFeelings: '😀',
  topicWild: '🦒',
  topicSea: '🐙',
  topicSmall: '🐞',
  topicVegetables: '🥕',
  topicToys: '🧸',
  topicSports: '⚽',
  topicMusic: '🎸',
  topicNature: '🌳',
  topicEurope: '🏰',
  topicWorld: '🌍',
};

const UP_TO = [10, 20, 100] as const;

/** A level is a number, or the key of its name. */
export const MATHS_TOPICS = {
  topicCounting: { sign: '123', levels: UP_TO },
  topicAdding: { sign: '+', levels: UP_TO },
  topicSubtracting: { sign: '−', levels: UP_TO },
  topicFractions: { sign: '¾', levels: ['levelEasy', 'levelMedium', 'levelHard'] },
  topicClock: {
    sign: '🕒',
    levels: ['levelHours', 'levelHalves', 'levelQuarters', 'levelMinutes'],
  },
  topicTables: { sign: '×', levels: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 'levelMixed'] },
} as const;

export type WordTopic = keyof typeof WORD_TOPICS;
export type MathsTopic = keyof typeof MATHS_TOPICS;
export type Level = number | Key;

/** With no `partner`, each word is matched with its picture. */
export interface WordChoice {
  topic: WordTopic;
  lang: string;
  partner?: string;
}

export interface MathsChoice {
  topic: MathsTopic;
  level: Level;
}

export type ReadyChoice = WordChoice | MathsChoice;

export function nameOfLevel({ topic, level }: MathsChoice): string {
  if (typeof level === 'string') return t(level);
  return topic === 'topicTables' ? `${level} ×` : t('levelUpTo', { number: level });
}

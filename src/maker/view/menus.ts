// Each option's control.
import type { TemplateResult } from 'lit';
import { LANGUAGES } from '../../i18n/languages.js';
import { hasRounds, type OptionName } from '../../player/index.js';
import { intake } from '../input/intake.js';
import { Job } from '../input/job.js';
import { sidesOf } from '../project.js';
import type { Editor } from '../store/editor.js';
import { amount, numeral, t, type Key } from '../words/index.js';
import { checkbox, field, languageChoices, select, textField, type Choice } from './controls.js';
import { nameOfSide } from './sides.js';

const seconds = (value: number): string =>
  value < 120 ? amount(value, 'second', 'long') : amount(value / 60, 'minute', 'long');

const timed = (times: number[], key?: Key): Choice[] =>
  times.map((time) => [`${time}`, key ? t(key, { time: seconds(time) }) : seconds(time)]);

const named = (keys: Record<string, Key>): Choice[] =>
  Object.entries(keys).map(([value, key]) => [value, t(key)]);

function board(size: string, tilesEach: number): Choice {
  const [columns = 0, rows = columns] = size.split('x').map(Number);
  const count = Math.floor((columns * rows) / tilesEach);
  return [size, `${t('pairs', { count })} (${numeral(columns)} × ${numeral(rows)})`];
}

const SIZES = ['2x2', '3x2', '4x3', '4x4', '5x4', '6x4', '6x5', '6x6', '8x6'];

/** The label, the words for the default, and the other choices. */
type Menu = [label: Key, unset: Key, choices: (editor: Editor) => Choice[]];

const MENUS = {
  levels: ['nextBoard', 'larger', () => named({ 2: 'sameSize' })],
  players: ['players', 'onePlayer', () => [2, 3, 4].map((count) => [`${count}`, numeral(count)])],
  opponent: ['opponent', 'none', () => named({ easy: 'easy', normal: 'normal', hard: 'hard' })],
  timer: [
    'clock',
    'none',
    () => [...named({ up: 'countUp' }), ...timed([30, 60, 120, 180, 300, 600], 'timeLimit')],
  ],
  'flip-back': [
    'flipBack',
    'aMoment',
    () => [['2000', seconds(2)], ['4000', seconds(4)], ...named({ manual: 'untilNextPick' })],
  ],
  preview: ['peek', 'none', () => timed([3, 5, 10])],
  seed: ['shuffle', 'shuffleNew', () => named({ 1: 'shuffleSame', daily: 'shuffleDaily' })],
  speak: [
    'readAloud',
    'off',
    ({ project: { options } }) => [
      ...named({ true: 'allCards' }),
      ...sidesOf(options).map((side): Choice => [side, nameOfSide(side)]),
    ],
  ],
  scan: ['scan', 'off', () => [...timed([1, 2, 3, 5], 'scanOne'), ...named({ step: 'scanTwo' })]],
  ratio: ['shape', 'automatic', () => named({ 1: 'square', '4/3': 'wide', '3/4': 'tall' })],
  fit: ['pictures', 'automatic', () => named({ cover: 'fitFill', contain: 'fitWhole' })],
  radius: ['corners', 'rounded', () => named({ '0px': 'pointed' })],
  gap: ['gaps', 'automatic', () => named({ '2px': 'narrow', '16px': 'roomy' })],
} satisfies Partial<Record<OptionName, Menu>>;

export const clockMenu = (now: string, set: (timer: string) => unknown): TemplateResult =>
  field(t('clock'), select('timer', now, [['', t('none')], ...MENUS.timer[2]()], set));

export function menu(editor: Editor, name: keyof typeof MENUS): TemplateResult {
  const [label, unset, others]: Menu = MENUS[name];
  const set = (value: string): unknown =>
    name === 'ratio'
      ? intake.run((work) => new Job(editor, work).setShape(value))
      : editor.changeOptions({ [name]: value });
  const choices: Choice[] = [['', t(unset)], ...others(editor)];
  return field(t(label), select(name, editor.project.options[name] ?? '', choices, set));
}

/** Rounds, or one board after another. */
export function boardMenu(editor: Editor): TemplateResult {
  const { options } = editor.project;
  const sizes = [...new Set([...SIZES, options.size || '2x2'])];
  const choices = [
    ...named({ rounds: 'inRounds', '': 'automatic' }),
    ...sizes.map((size) => board(size, options.triples ? 3 : 2)),
  ];
  const set = (size: string): void =>
    editor.changeOptions(size === 'rounds' ? { rounds: 'true', size: '' } : { rounds: '', size });
  const now = hasRounds(options) ? 'rounds' : (options.size ?? '');
  return field(t('board'), select('size', now, choices, set));
}

export function languageMenu(editor: Editor): TemplateResult {
  const now = editor.project.options.lang || 'en';
  const set = (lang: string): void => editor.changeOptions({ lang: lang === 'en' ? '' : lang });
  return field(t('gameLanguage'), select('lang', now, languageChoices(now, LANGUAGES), set));
}

/** These are on until they are switched off. */
const USUALLY_ON: OptionName[] = ['math', 'persist'];

export function flag(editor: Editor, name: OptionName, label: Key, hint?: Key): TemplateResult {
  const [on, off] = USUALLY_ON.includes(name) ? ['', 'false'] : ['true', ''];
  const isOn = (editor.project.options[name] ?? '') !== off;
  return checkbox(
    name,
    label,
    isOn,
    (now) => editor.changeOptions({ [name]: now ? on : off }),
    hint,
  );
}

export const text = (
  editor: Editor,
  name: OptionName,
  label: string,
  example?: string,
): TemplateResult =>
  field(
    label,
    textField(
      name,
      editor.project.options[name] ?? '',
      (value) => editor.changeOptions({ [name]: value }, name),
      example,
    ),
  );

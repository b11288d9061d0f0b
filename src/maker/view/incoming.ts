// What is dropped or pasted anywhere on the page.
import { findCodes } from '../../player/index.js';
import { describeTaken, takeCodes } from '../classroom/codes.js';
import { addFiles, addText, isWebAddress, takeAddress } from '../input/adding.js';
import { dropped, mediumOf, toSources, type Source } from '../input/files.js';
import { news } from '../news.js';
import type { Side } from '../project.js';
import { currentRoute } from '../route.js';
import type { Editor } from '../store/editor.js';
import { explain, t } from '../words/index.js';
import { currentEditor } from './app.js';
import { loadEditing } from './lazy.js';

/** A text box takes seconds to lay out a longer list. */
const MAX_TYPED_LINES = 500;

const PAIR = /\S(\s+[-–—=|]\s+|\s*[;:]\s*|,(?=\p{L}))\S/u;

const cardAt = (target: EventTarget | null): HTMLElement | null | undefined =>
  document.querySelector<HTMLElement>('dialog [data-row]') ??
  (target as Element).closest?.<HTMLElement>('[data-row]');

/** One file on a card is for that card. */
function takeFiles(sources: Source[], card?: HTMLElement | null, editor?: Editor): void {
  const [only, ...others] = sources;
  if (editor && card && only && !others.length && mediumOf(only))
    loadEditing().then(({ putOnCard }) =>
      putOnCard(editor, card.dataset.row!, card.dataset.side as Side, only),
    );
  else addFiles(sources, editor);
}

const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');

function markTarget(target?: Element | null): void {
  for (const marked of document.querySelectorAll('[data-dropping]'))
    if (marked !== target) marked.removeAttribute('data-dropping');
  target?.setAttribute('data-dropping', '');
}

function onDrop(event: DragEvent): void {
  markTarget();
  if (!hasFiles(event)) return;
  event.preventDefault();
  // A large folder takes a while to walk, and another game may be open by then.
  const [card, editor] = [cardAt(event.target), currentEditor()];
  const unopened: string[] = [];
  dropped(event.dataTransfer!, (path) => unopened.push(path)).then((sources) => {
    takeFiles(sources, card, editor);
    for (const path of unopened) news.notice(path, t('fileUnopened'));
  });
}

/** Whether a text that is pasted into a field, or into none, is a list to add at once. */
function isList(text: string, field?: HTMLTextAreaElement | null): boolean {
  const lines = text.split('\n').filter((line) => line.trim());
  if (field?.id === 'list') return lines.length > (field.value.trim() ? MAX_TYPED_LINES : 1);
  if (!field) return lines.length > 1 || text.includes('\t');
  // A card may have several lines, but not a pair on each.
  const hasPairs = lines.length > 1 && lines.every((line) => PAIR.test(line));
  return field.matches('.text') && (hasPairs || text.trim().includes('\t'));
}

async function pasteCodes(text: string): Promise<void> {
  const route = currentRoute();
  try {
    const taken = await takeCodes(text);
    news.tell(describeTaken(taken, route.screen === 'assignment' ? route.which : undefined));
    if (taken.some(({ fate }) => fate === 'damaged'))
      news.notice(t('results'), describeTaken(taken.filter(({ fate }) => fate === 'damaged')));
  } catch (error) {
    news.notice(t('results'), explain(error));
  }
}

function onPaste(event: ClipboardEvent): void {
  const card = cardAt(event.target);
  const isInDialog = !!document.querySelector('dialog[open]');
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const takesLists = ['library', 'cards'].includes(currentRoute().screen);
  // Results are taken on any screen, whatever has the focus. A list may have what only looks like one.
  const hasCodes = findCodes(text).some((found) => !takesLists || typeof found !== 'string');
  if (hasCodes && (event.target as Element).id !== 'thread') {
    event.preventDefault();
    return void pasteCodes(text);
  }
  if (!takesLists || (isInDialog && !card)) return;
  const files = toSources(event.clipboardData?.files ?? []);
  const field = (event.target as Element).closest?.<HTMLTextAreaElement>(
    'textarea, input:not([type=file])',
  );
  const isAddress = isWebAddress(text);

  // A spreadsheet also offers a picture of its cells, so text comes first.
  if (!isInDialog && isList(text, field)) addText(text, currentEditor());
  // A picture that was copied from a page, or in a file manager, may come with its name.
  else if (files.length && (!field || !text || isAddress || text === files[0]!.path))
    takeFiles(files, card, currentEditor());
  else if (isAddress && !isInDialog && (!field || field.matches('.text, #list:placeholder-shown')))
    takeAddress(text, currentEditor());
  else return;
  event.preventDefault();
}

export function watchIncoming(): void {
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    markTarget((event.dataTransfer!.items.length < 2 && cardAt(event.target)) || document.body);
  });
  addEventListener('dragleave', () => markTarget());
  addEventListener('drop', onDrop);
  addEventListener('paste', onPaste);
}

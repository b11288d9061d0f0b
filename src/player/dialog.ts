import { element } from '../shared/dom.js';

/** Not `confirm()`, which a site builder's frame may ignore. */
export function openDialog(
  label: string,
  content: Node[],
  main: HTMLElement,
  closeText: string,
): void {
  const close = element('button', {}, closeText);
  const buttons = element('div', { class: 'bar' }, main, close);
  const dialog = element(
    'dialog',
    { 'aria-label': label },
    ...content,
    buttons,
  ) as HTMLDialogElement;
  close.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

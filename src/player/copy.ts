/** Copies a field's text, and gives whether that worked. If not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The clipboard is closed to most frames, and to a page on plain http. The old way is not.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

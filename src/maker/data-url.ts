/** The file endings that are not just the second half of their type. */
const ENDINGS: Record<string, string> = { jpeg: 'jpg', mpeg: 'mp3', mp4: 'm4a', webm: 'weba' };

export function endingOf(dataUrl: string): string {
  const subtype = /\/(\w+)/.exec(dataUrl)![1]!;
  return Object.hasOwn(ENDINGS, subtype) ? ENDINGS[subtype]! : subtype;
}

export const isDataUrl = (address: string): boolean =>
  /^data:(image|audio)\/\w[\w.+-]*;base64,[a-z\d+/]*={0,2}$/i.test(address);

export const toDataUrl = (blob: Blob, type = blob.type): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([blob], { type }));
  });

export function toBytes(dataUrl: string): Uint8Array {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

// Finds a learning system's SCORM 1.2 interface.

export interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

/** A window and the frames around it, from the inside out. */
const chain = (from?: Window | null): Window[] =>
  from ? [from, ...(from.parent === from ? [] : chain(from.parent))] : [];

function apiOf(holder: Window): Api | undefined {
  try {
    const { API } = holder as { API?: Api };
    return API && 'LMSInitialize' in API ? API : undefined;
  } catch {
    // A frame of another origin cannot be read, but one further out may be.
    return undefined;
  }
}

export const findApi = (): Api | undefined =>
  [window, top?.opener, top?.opener?.top?.opener].flatMap(chain).map(apiOf).find(Boolean);

/** Whether a call was taken. A system that has lost its connection may throw instead. */
export function succeeds(call: () => unknown): boolean {
  try {
    return `${call()}` === 'true';
  } catch {
    return false;
  }
}

/** HHHH:MM:SS, where the hours have two to four digits. */
export function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
    .join(':');
}

const PAUSE = 1000;

/** A busy server or a patchy network often answers the second time. */
export const tryTwice = <T>(request: () => Promise<T>): Promise<T> =>
  request().catch(() => new Promise((resume) => setTimeout(resume, PAUSE)).then(request));

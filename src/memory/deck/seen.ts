// What a reader of the page can see of a game's children. They have styles only while they are in
// a slot, so the game keeps them in one that is not displayed.

const UNSEEN =
  '[hidden],nav,img[role=presentation],.sr-only,.screen-reader-text,[class*=visually-hidden]';

/** A sound with no controls is never displayed, and still counts. */
export function isHidden(element: Element): boolean {
  const { display, visibility } = getComputedStyle(element);
  return (
    element.matches(UNSEEN) ||
    (display === 'none' && !element.matches('audio,source,rp')) ||
    visibility !== getComputedStyle(element.parentElement!).visibility
  );
}

/** Whatever hides `root` itself does not count, so a game in a closed tab has its deck. */
export const isSeen = (element: Element, root: Element): boolean =>
  element === root || (!isHidden(element) && isSeen(element.parentElement!, root));

export const findSeen = (root: Element, selector: string): Element[] =>
  [...root.querySelectorAll(selector)].filter((each) => isSeen(each, root));

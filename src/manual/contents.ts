// The list of pages: a column on a wide screen, and a menu on a narrow one.

/** Scrolls the list alone. `scrollIntoView` would move the page too. */
function showCurrentPage(contents: HTMLElement): void {
  const item = contents.querySelector('[aria-current=page]')?.parentElement;
  if (item && item.offsetTop + item.offsetHeight > contents.clientHeight)
    contents.scrollTop = item.offsetTop - contents.clientHeight / 5;
}

export function offerMenu(contents: HTMLElement): void {
  const button = document.querySelector<HTMLElement>('.menu')!;
  const sheet = document.querySelector<HTMLElement>('.sheet')!;
  const isOpen = (): boolean => contents.classList.contains('open');

  function toggle(open: boolean): void {
    contents.classList.toggle('open', open);
    button.setAttribute('aria-expanded', `${open}`);
    sheet.inert = open;
    if (open) showCurrentPage(contents);
  }

  button.addEventListener('click', () => toggle(!isOpen()));
  contents.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement) toggle(false);
  });
  // A screen that widens takes the button away.
  new ResizeObserver(() => button.offsetWidth || toggle(false)).observe(button);
  addEventListener('hashchange', () => toggle(false));
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !isOpen()) return;
    toggle(false);
    button.focus();
  });
}

/** Marks the section that is being read. */
export function followReader(contents: HTMLElement): void {
  const links = [...contents.querySelectorAll('.headings a')];
  const headings = [...document.querySelectorAll('main > h2')];

  function mark(): void {
    const passed = headings.filter((each) => each.getBoundingClientRect().top < innerHeight / 3);
    links.forEach((link, at) => link.setAttribute('aria-current', `${at === passed.length - 1}`));
  }

  addEventListener('scroll', mark, { passive: true });
  mark();
  showCurrentPage(contents);
}

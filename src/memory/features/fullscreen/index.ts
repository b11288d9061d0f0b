import { css } from 'lit';
import { isOn } from '../../../shared/values.js';
import type { Feature, Kit } from '../feature.js';
import { iconStyles, renderIconButton } from '../icon-button.js';
import { lastingNode } from '../node.js';

export const messages = { fullscreen: 'Full screen' };

export const styles = [
  iconStyles,
  css`
    /* The margin is a border, since the game's width is measured inside that. */
    .game[data-filling] {
      position: fixed;
      inset: 0;
      z-index: 2147483647;
      justify-content: safe center;
      width: 100%;
      height: 100%;
      max-height: none;
      margin: 0;
      padding: 0;
      overflow: auto;
      overscroll-behavior: contain;
      border: 12px solid #0000;
      background: var(--_page);
      color: inherit;
    }
    .room:has(~ [data-filling]) {
      height: calc(100dvh - 25px);
    }
  `,
];

const ENTER = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
const LEAVE = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';

/** The colour that the page shows behind an element, which its text was chosen for. */
function colourBehind(element: Element | undefined): string {
  if (!element) return 'Canvas';
  const { backgroundColor } = getComputedStyle(element);
  const isOpaque = !/rgba|\/|transparent/.test(backgroundColor);
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return isOpaque ? backgroundColor : colourBehind(parent);
}

/** A button that fills the screen, or the window where the browser refuses. */
export function create({ host, words, controller }: Kit<typeof messages>): Feature {
  const button = lastingNode();
  /** The game's root, while it fills the screen or the window. */
  let filling: HTMLElement | undefined;
  /** Keeps the game's place, or the page would close up behind it and lose its scroll position. */
  const standIn = document.createElement('div');
  let listeners: AbortController;

  function leave(): void {
    if (!filling) return;
    listeners.abort();
    if (host.shadowRoot!.fullscreenElement) void host.ownerDocument.exitFullscreen();
    filling.removeAttribute('data-filling');
    filling.removeAttribute('popover');
    filling = undefined;
    standIn.remove();
    host.requestUpdate();
  }

  async function enter(): Promise<void> {
    const root = (filling = host.renderRoot.querySelector<HTMLElement>('.game')!);
    const page = host.ownerDocument;
    const { signal } = (listeners = new AbortController());
    const onChange = (): unknown => host.shadowRoot!.fullscreenElement ?? leave();
    page.addEventListener('fullscreenchange', onChange, { signal });
    page.addEventListener('keydown', ({ key }) => key === 'Escape' && leave(), { signal });
    standIn.style.height = `${root.offsetHeight}px`;
    root.after(standIn);
    root.toggleAttribute('data-filling', true);
    host.requestUpdate();
    try {
      await root.requestFullscreen();
      if (signal.aborted) await page.exitFullscreen();
    } catch {
      if (signal.aborted || !('showPopover' in root)) return;
      // The top layer, where no ancestor can clip or cover it.
      root.popover = 'manual';
      root.showPopover();
    }
  }

  host.addController({
    hostDisconnected: leave,
    hostUpdated() {
      // With no button there would be no way out on a touch screen.
      if (!isOn(host.fullscreen) || !controller.play) leave();
      filling?.style.setProperty('--_page', colourBehind(host));
    },
  });

  return {
    render: {
      button: () =>
        button(
          renderIconButton({
            name: 'fullscreen',
            label: words.text('fullscreen'),
            path: filling ? LEAVE : ENTER,
            pressed: !!filling,
            act: () => (filling ? leave() : void enter()),
          }),
        ),
    },
  };
}

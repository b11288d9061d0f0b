import { html } from 'lit';
import { renderIconButton } from '../../buttons.js';
import { defineFeature } from '../../feature.js';
import { toggle } from '../../option.js';
import { styles } from './styles.js';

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
export const fullscreen = defineFeature({
  name: 'fullscreen',
  options: {
    /** A button that fills the screen, or the window where the browser refuses, as on an iPhone. */
    fullscreen: toggle(),
  },
  messages: { fullscreen: 'Full screen' },
  styles,

  create({ game, text, signal, controller, stage }) {
    /** Set while the game fills the screen or the window. `height` is what it had in the page. */
    let filling: { height: number; listeners: AbortController } | undefined;

    function leave(): void {
      if (!filling) return;
      filling.listeners.abort();
      filling = undefined;
      if (game.shadowRoot!.fullscreenElement) void game.ownerDocument.exitFullscreen();
      stage.root.removeAttribute('popover');
      game.requestUpdate();
    }

    async function enter(): Promise<void> {
      const { root } = stage;
      const page = game.ownerDocument;
      filling = { height: root.offsetHeight, listeners: new AbortController() };
      const { signal: left } = filling.listeners;
      const onChange = (): unknown => game.shadowRoot!.fullscreenElement ?? leave();
      page.addEventListener('fullscreenchange', onChange, { signal: left });
      page.addEventListener('keydown', ({ key }) => key === 'Escape' && leave(), { signal: left });
      game.requestUpdate();
      try {
        await root.requestFullscreen();
        if (left.aborted) await page.exitFullscreen();
      } catch {
        if (left.aborted || !('showPopover' in root)) return;
        // The top layer, where no ancestor can clip or cover it.
        root.popover = 'manual';
        root.showPopover();
      }
    }

    signal.addEventListener('abort', leave);

    return {
      onDisconnected: leave,
      onUpdated() {
        // With no button there would be no way out on a touch screen.
        if (!controller.play) leave();
        if (filling) stage.root.style.setProperty('--_page', colourBehind(game));
      },
      render: {
        look: () => filling && 'filling',
        // Or the page would close up behind the game, and lose its scroll position.
        outside: () => filling && html`<div .style=${`height:${filling.height}px`}></div>`,
        button: () =>
          renderIconButton({
            name: 'fullscreen',
            label: text('fullscreen'),
            path: filling ? LEAVE : ENTER,
            pressed: !!filling,
            act: () => (filling ? leave() : enter()),
          }),
      },
    };
  },
});

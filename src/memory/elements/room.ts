import type { ReactiveElement } from '@lit/reactive-element';
import { element } from '../../shared/dom.js';
import { endingOf, phaseOf, type Game } from '../engine/rules.js';

/** What the page gives a game, in pixels. */
export interface Surroundings {
  width: number;
  height: number;
  gap: number;
  em: number;
  font: string;
  /** `--memory-ratio`, or 0. */
  ratio: number;
  /** The height that the panel has been seen to need below the board, or 0. */
  panel: number;
}

/** A frame that nobody has sized is 150 px high, which says nothing about the room. */
const UNSIZED_FRAME = 150;

/**
 * Watches the room that a game has. The function that it returns gives the room, as one object
 * until it changes. Another deal gets a fresh look at the panel.
 */
export function watchRoom(host: ReactiveElement, root: HTMLElement): (game?: Game) => Surroundings {
  // The style sheet resolves the author's lengths on this, and resizes it when they change.
  const probe = element('i', { class: 'room' });
  let room: Surroundings | undefined;
  let observer: ResizeObserver;
  let shown: Game | undefined;
  /** The picks as of the last deal or resizing, when the tiles moved anyway. */
  let picksWhenMoved: Game['picks'] | undefined;
  let viewport: number[] = [];
  /** In a frame that takes its height from the game, the game must not take its own from that. */
  let held = false;

  function look(): Surroundings {
    const page = host.ownerDocument;
    const { innerWidth, innerHeight, top, self, screen } = page.defaultView ?? window;
    const style = getComputedStyle(probe);
    const width = root.clientWidth || room?.width || 640;
    const framed = top !== self;
    if (innerHeight !== viewport[1]) {
      const spare = innerHeight - page.documentElement.offsetHeight;
      held = framed && innerWidth === viewport[0] && spare > -20 && spare < 64;
    }
    viewport = [innerWidth, innerHeight];
    let height = held ? room!.height : parseFloat(style.height) || 600;
    if (framed && height < UNSIZED_FRAME) height = screen.height * 0.6;

    if (width !== room?.width || height !== room.height) picksWhenMoved = shown?.picks;
    // Tiles never move under a player's hand, however the panel grows.
    const mayMove = !shown || shown.picks === picksWhenMoved || endingOf(shown);
    // On a full screen, the root keeps its height and scrolls.
    const isTooTall = mayMove && root.scrollHeight > height + 1;
    const panel = isTooTall ? root.querySelector<HTMLElement>(':not(.beside)>.panel') : null;
    return {
      width,
      height,
      gap: parseFloat(style.columnGap) || 0,
      em: parseFloat(style.fontSize) || 16,
      font: style.fontFamily,
      ratio: +style.flexGrow,
      // It only grows, or a scroll bar that comes and goes with it would never let it rest.
      panel: Math.max(room?.panel ?? 0, panel?.offsetHeight ?? 0),
    };
  }

  function lookAgain(): void {
    if (!room || !host.isConnected) return;
    const now = look();
    if (JSON.stringify(now) === JSON.stringify(room)) return;
    room = now;
    host.requestUpdate();
  }

  // Rendering inside an observer's own callback could raise a "loop" error in the page.
  const lookSoon = (): unknown => host.ownerDocument.defaultView?.requestAnimationFrame(lookAgain);

  host.addController({
    hostConnected() {
      host.renderRoot.prepend(probe);
      observer = new (host.ownerDocument.defaultView ?? window).ResizeObserver(lookSoon);
      observer.observe(host);
      observer.observe(probe);
    },
    hostUpdated() {
      // The board makes room for the ending in the same breath.
      if (shown && endingOf(shown)) lookAgain();
    },
    hostDisconnected: () => observer.disconnect(),
  });

  return (game) => {
    const before = shown;
    shown = game;
    room ??= look();
    if (game?.deal !== before?.deal) {
      // A game that was broken off leaves its panel as it was, but for Undo, which soon goes.
      const brokenOff = before && phaseOf(before) === 'playing';
      if (!brokenOff) picksWhenMoved = game?.picks;
      room = { ...room, panel: brokenOff ? room.panel : 0 };
      // Before the next paint, when the rest of the page has been parsed and the panel rendered.
      lookSoon();
      // A web font has other widths than the one that stood in for it.
      const { fonts } = host.ownerDocument;
      if (fonts.status === 'loading') {
        void fonts.ready.then(() => {
          room = { ...room! };
          host.requestUpdate();
        });
      }
    }
    return room;
  };
}

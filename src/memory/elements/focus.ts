import type { ReactiveElement } from '@lit/reactive-element';

/** Calls `refocus` after an update that took away what had the focus. */
export function keepFocus(host: ReactiveElement, refocus: () => void): void {
  let focused: Element | null | undefined;
  host.addController({
    hostUpdate() {
      const { activeElement } = host.getRootNode() as Document;
      focused = host.contains(activeElement)
        ? (host.shadowRoot!.activeElement ?? activeElement)
        : null;
    },
    hostUpdated() {
      if (!focused || focused === host) return;
      // It may be gone or moved, or its slot may be, or it may now show another tile.
      const slotted = focused.closest('[slot]');
      const lost = slotted
        ? !slotted.assignedSlot
        : focused !== host.shadowRoot!.activeElement || (focused as HTMLElement).tabIndex < 0;
      if (lost) refocus();
    },
  });
}

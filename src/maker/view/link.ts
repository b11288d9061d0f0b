// A game's link, and its QR code.
import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html, type TemplateResult } from 'lit';
import { writeLink } from '../../player/index.js';
import { oncePer } from '../cache.js';
import { handoutOf } from '../deck.js';
import type { Project } from '../project.js';
import { inTime } from '../request.js';
import type { Editor } from '../store/editor.js';
import { fresh, t } from '../words/index.js';
import { Dialog } from './dialog.js';

/** More than this makes a code of over 117 dots a side, which a phone cannot read across a room. */
const MAX_SCANNED = 1270;
/** The white margin that scanners need, in dots. */
const QUIET = 4;

export interface Link {
  address: string;
  /** Nothing if the address is too long to scan. */
  code?: { size: number; path: string };
}

function findLink(project: Project): Link | 'media' | 'tooLarge' {
  const written = writeLink(handoutOf(project));
  if (typeof written === 'string') return written;
  const address = new URL(`../play/#${written.fragment}`, location.href).href;
  if (address.length > MAX_SCANNED) return { address };
  const dots = generate(address, { minCorrectionLevel: correction.L });
  return { address, code: { size: dots.size, path: toSvgPath(dots) } };
}

export const linkOf = oncePer(findLink);

export function qrCode({ size, path }: NonNullable<Link['code']>): TemplateResult {
  const side = size + 2 * QUIET;
  return html`<svg
    class="qr"
    role="img"
    aria-label=${t('qrCode')}
    viewBox="${-QUIET} ${-QUIET} ${side} ${side}"
  >
    <rect x=${-QUIET} y=${-QUIET} width=${side} height=${side} fill="#fff" />
    <path d=${path} fill="#000" />
  </svg>`;
}

/** The code, as large as the screen allows. */
export class Projector extends Dialog {
  protected get heading(): string {
    return this.project.options.heading?.trim() || t('qrCode');
  }

  protected content(): unknown {
    const link = linkOf(this.project);
    const code = typeof link === 'string' ? undefined : link.code;
    return code ? qrCode(code) : fresh(t('tooLongToScan'));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (document.fullscreenElement) document.exitFullscreen();
  }
}

export async function showOnProjector(editor: Editor): Promise<void> {
  // First, or the page would lie over the dialog. Where it is refused, the code fills the window.
  await inTime(document.documentElement.requestFullscreen?.() ?? Promise.resolve(), 1000).catch(
    () => {},
  );
  Object.assign(new Projector(), { editor }).open();
}

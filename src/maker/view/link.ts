// A game's link, and its QR code.
import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html, type TemplateResult } from 'lit';
import { addressIn, SHORT, writeLink } from '../../player/index.js';
import { oncePer } from '../cache.js';
import { handoutOf } from '../deck.js';
import { playAddress } from '../reach.js';
import { plainOf, type Plain } from '../output/plain.js';
import type { Project, ShortLink } from '../project.js';
import { sharingOf } from '../output/sharing.js';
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
  /** What a link that holds the game itself has left out. */
  plain?: Plain;
}

function linkTo(game: string): Link {
  const address = addressIn(playAddress(), { game });
  if (address.length > MAX_SCANNED) return { address };
  const dots = generate(address, { minCorrectionLevel: correction.L });
  return { address, code: { size: dots.size, path: toSvgPath(dots) } };
}

const shortLinkOf = oncePer(({ secret }: ShortLink) => linkTo(SHORT + secret));

const longLinkOf = oncePer((project: Project): Link | 'media' | 'tooLarge' => {
  const plain = plainOf(handoutOf(project));
  const written = plain ? writeLink(plain.handout) : 'media';
  return typeof written === 'string' ? written : { ...linkTo(written.fragment), plain };
});

/** The short link if the game has one that plays, or else the one that holds the game itself. */
export const linkOf = (editor: Editor): Link | 'media' | 'tooLarge' =>
  sharingOf(editor).isLive ? shortLinkOf(editor.project.link!) : longLinkOf(editor.project);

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
    const link = linkOf(this.editor);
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

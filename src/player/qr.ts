import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html, type TemplateResult } from 'lit/html.js';

/** More than this makes a code of over 117 dots a side, which a phone cannot read across a room. */
const MAX_SCANNED = 1270;
/** The white margin that scanners need, in dots. */
const QUIET = 4;

export interface QrCode {
  size: number;
  path: string;
}

/** Nothing if the text is too long to scan. */
export function qrCodeOf(text: string): QrCode | undefined {
  if (text.length > MAX_SCANNED) return undefined;
  const dots = generate(text, { minCorrectionLevel: correction.L });
  return { size: dots.size, path: toSvgPath(dots) };
}

export function renderQrCode({ size, path }: QrCode, label: string): TemplateResult {
  const side = size + 2 * QUIET;
  return html`<svg
    class="qr"
    role="img"
    aria-label=${label}
    viewBox="${-QUIET} ${-QUIET} ${side} ${side}"
  >
    <rect x=${-QUIET} y=${-QUIET} width=${side} height=${side} fill="#fff" />
    <path d=${path} fill="#000" />
  </svg>`;
}

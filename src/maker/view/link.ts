// The link of a game or an assignment, and its QR code.
import { html, nothing, type TemplateResult } from 'lit';
import {
  addressIn,
  qrCodeOf,
  renderQrCode,
  SHORT,
  writeLink,
  type QrCode,
} from '../../player/index.js';
import { oncePer } from '../cache.js';
import { handoutOf } from '../deck.js';
import type { Holder } from '../output/holders.js';
import { plainOf, type Plain } from '../output/plain.js';
import { sharingOf } from '../output/sharing.js';
import type { Project, ShortLink } from '../project.js';
import { playAddress } from '../reach.js';
import { fresh, say, t } from '../words/index.js';

export interface Link {
  address: string;
  /** Nothing if the address is too long to scan. */
  code?: QrCode;
  /** A short link's, which can be typed. */
  secret?: string;
  /** What a link that holds the game itself has left out. */
  plain?: Plain;
}

function linkTo(game: string): Link {
  const address = addressIn(playAddress(), { game });
  return { address, code: qrCodeOf(address) };
}

const shortLinkOf = oncePer(({ secret }: ShortLink) => ({ ...linkTo(SHORT + secret), secret }));

const longLinkOf = oncePer((project: Project): Link | 'media' | 'tooLarge' => {
  const plain = plainOf(handoutOf(project));
  const written = plain ? writeLink(plain.handout) : 'media';
  return typeof written === 'string' ? written : { ...linkTo(written.fragment), plain };
});

/** The short link if there is one that plays, or else the one that holds the game itself. */
export const linkOf = (holder: Holder): Link | 'media' | 'tooLarge' =>
  sharingOf(holder).isLive ? shortLinkOf(holder.project.link!) : longLinkOf(holder.project);

export const qrCode = (code: QrCode): TemplateResult => renderQrCode(code, t('qrCode'));

/** For a device with no camera: where to go, and what to type there. */
export function codeToType({ secret }: Link): TemplateResult | typeof nothing {
  if (!secret) return nothing;
  const { host, pathname } = playAddress();
  const groups = secret.match(/.{4}/g)!.map((group) => html`<span>${group}</span> `);
  return html`<p class="to-type">
    ${say('typeAt')} <bdi translate="no">${fresh(host + pathname.slice(0, -1))}</bdi>
    <b dir="ltr" translate="no">${groups}</b>
  </p>`;
}

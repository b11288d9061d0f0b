// The site's files, each read and compressed once, and again when it changes.
import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { getMimeType, mimes } from 'hono/utils/mime';
import { hash } from '../secrets.js';

const TYPES = { ...mimes, wav: 'audio/wav', csv: 'text/csv; charset=utf-8' };
const COMPRESSIBLE = /^text\/|json|xml|wasm/;
/** The best quality, 11, would keep the first visitor waiting for seconds. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export interface Asset {
  type: string;
  /** The same as `versionOf` in scripts/sources.mjs gives, for the `?v=` of a page's addresses. */
  version: string;
  plain: Buffer;
  br?: Buffer;
  gzip?: Buffer;
}

async function load(file: string): Promise<Asset> {
  const plain = await readFile(file);
  const type = getMimeType(file, TYPES) ?? 'application/octet-stream';
  const asset = { type, version: hash(plain).slice(0, 8), plain };
  if (!COMPRESSIBLE.test(type)) return asset;
  const br = await promisify(brotliCompress)(plain, BROTLI);
  return { ...asset, br, gzip: await promisify(gzip)(plain, { level: 9 }) };
}

export class Assets {
  readonly #root: string;
  readonly #loaded = new Map<string, { stamp: string; asset: Promise<Asset> }>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Nothing for a path that is missing, hidden, or outside the site, even by a link. */
  async find(path: string): Promise<Asset | 'folder' | undefined> {
    if (/\/[./]|\\/.test(path)) return undefined;
    try {
      const file = await realpath(join(this.#root, path));
      if (!file.startsWith((await realpath(this.#root)) + sep)) return undefined;
      const stats = await stat(file);
      if (stats.isDirectory()) return 'folder';
      return await this.#load(file, `${stats.ctimeMs} ${stats.size}`);
    } catch {
      return undefined;
    }
  }

  #load(file: string, stamp: string): Promise<Asset> {
    const loaded = this.#loaded.get(file);
    if (loaded?.stamp === stamp) return loaded.asset;
    const asset = load(file);
    this.#loaded.set(file, { stamp, asset });
    asset.catch(() => this.#loaded.delete(file));
    return asset;
  }
}

// Serves the demo, the maker and the player.
import type { Context, Handler } from 'hono';
import { Assets, type Asset } from './assets.js';
import { cacheControl, securityHeaders } from './headers.js';

function encodingFor(asset: Asset, accepted = ''): 'br' | 'gzip' | undefined {
  const names = accepted
    .split(',')
    .filter((each) => !/;\s*q=0(\.0*)?\s*$/.test(each))
    .map((each) => each.split(';')[0]?.trim());
  return (['br', 'gzip'] as const).find((name) => asset[name] && names.includes(name));
}

/** Safari plays a sound only from a server that gives ranges. Any other form gets the whole. */
function rangeOf(call: Context, size: number, tag: string): [number, number] | undefined {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(call.req.header('Range') ?? '') ?? [];
  const [from, to] = [Number(first), Math.min(Number(last || Infinity), size - 1)];
  return from <= to && (call.req.header('If-Range') ?? tag) === tag ? [from, to] : undefined;
}

function answer(call: Context, path: string, asset: Asset): Response {
  const encoding = encodingFor(asset, call.req.header('Accept-Encoding'));
  const tag = `"${asset.version}-${encoding ?? 'plain'}"`;
  const headers: Record<string, string> = {
    ...securityHeaders(path),
    'Content-Type': asset.type,
    'Cache-Control': cacheControl(path, call.req.query('v') === asset.version),
    ETag: tag,
    Vary: 'Accept-Encoding',
    ...(encoding ? { 'Content-Encoding': encoding } : { 'Accept-Ranges': 'bytes' }),
  };
  if (call.req.header('If-None-Match')?.includes(tag))
    return new Response(null, { status: 304, headers });

  let body = asset[encoding ?? 'plain']!;
  const range = encoding ? undefined : rangeOf(call, body.length, tag);
  if (range) {
    headers['Content-Range'] = `bytes ${range.join('-')}/${body.length}`;
    body = body.subarray(range[0], range[1] + 1);
  }
  headers['Content-Length'] = String(body.length);
  return new Response(body, { status: range ? 206 : 200, headers });
}

export function serveSite(root: string): Handler {
  const assets = new Assets(root);
  return async (call) => {
    const path = call.req.path.replace(/\/$/, '/index.html');
    const asset = await assets.find(path);
    if (!asset) return call.notFound();
    if (asset !== 'folder') return answer(call, path, asset);
    // Relative, since a proxy may have put the site under any path.
    const { pathname, search } = new URL(call.req.url);
    return call.redirect(`./${pathname.split('/').at(-1)}/${search}`);
  };
}

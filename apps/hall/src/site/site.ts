import { extname } from 'node:path';
import { Hono, type Context } from 'hono';
import { filesUnder, type Encoding, type SiteFile } from './files.ts';

const FOREVER = 'public, max-age=31536000, immutable';

/** `/queener` is `queener.html` and `/queener/` is `queener/index.html`: their relative links differ. */
function fileNameOf(path: string): string {
  if (path.endsWith('/')) return `${path}index.html`;
  return extname(path) ? path : `${path}.html`;
}

function encodingFor(context: Context, file: SiteFile): Encoding {
  if (!file.compressible) return 'identity';
  const accepted = (context.req.header('Accept-Encoding') ?? '')
    .toLowerCase()
    .split(',')
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(';')[0].trim());
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding)) ?? 'identity';
}

async function send(context: Context, file: SiteFile, status: 200 | 404): Promise<Response> {
  const isHashed = status === 200 && context.req.path.startsWith('/assets/');
  context.header('Cache-Control', isHashed ? FOREVER : 'no-cache');
  context.header('Vary', 'Accept-Encoding');
  context.header('ETag', file.etag);
  if (status === 200 && context.req.header('If-None-Match')?.includes(file.etag)) {
    return context.body(null, 304);
  }

  const encoding = encodingFor(context, file);
  const body = await file.body(encoding);
  if (encoding !== 'identity') context.header('Content-Encoding', encoding);
  return context.body(body, status, { 'Content-Type': file.type, 'Content-Length': `${body.length}` });
}

/** Serves the built site in `root`. */
export function siteRoutes(root: string): Hono {
  const find = filesUnder(root);
  return new Hono().get('*', async (context) => {
    const name = fileNameOf(context.req.path);
    const file = await find(name);
    if (file) return send(context, file, 200);

    // A page in place of a missing script or font would only hide the cause.
    const notFoundPage = name.endsWith('.html') ? await find('404.html') : undefined;
    return notFoundPage ? send(context, notFoundPage, 404) : context.text('Not found', 404);
  });
}

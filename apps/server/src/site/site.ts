import { createHash } from 'node:crypto';
import { readFile, realpath } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';

const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "img-src 'self' data: blob:",
  // Fabulous Fred talks to the player's own light hub, wherever that is.
  "connect-src 'self' ws: wss:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
];

/** `embedders` are the origins that may show a page in a frame. */
const headersFor = (embedders: readonly string[] = []): Record<string, string> => ({
  'Content-Security-Policy': [...POLICY, `frame-ancestors ${embedders.join(' ') || "'none'"}`].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
});

/** Set before the reply is made: changing a finished reply's headers would copy it. */
export function safeHeaders(embedders?: readonly string[]): MiddlewareHandler {
  const headers = Object.entries(headersFor(embedders));
  return (context, next) => {
    for (const [name, value] of headers) context.header(name, value);
    return next();
  };
}

const FOREVER = 'public, max-age=31536000, immutable';
/** A file, and the compressed copies that may be sent in its place. */
const ENDINGS = ['', '.br', '.zst', '.gz'];

/** `/queener` is `queener.html` and `/queener/` is `queener/index.html`: their relative links differ. */
function fileNameOf(path: string): string {
  if (path.endsWith('/')) return `${path}index.html`;
  return extname(path) ? path : `${path}.html`;
}

/** Hono would also serve a hidden file, or follow a symbolic link out of the folder. */
async function isPublic(root: string, name: string): Promise<boolean> {
  if (name.split(/[/\\]/).some((part) => part.startsWith('.'))) return false;
  const [folder, ...paths] = await Promise.all(
    [root, ...ENDINGS.map((ending) => join(root, name + ending))].map((path) =>
      realpath(path).catch(() => ''),
    ),
  );
  return paths[0] !== '' && paths.every((path) => path === '' || path.startsWith(folder + sep));
}

async function label(context: Context, path: string, status: 200 | 404): Promise<void> {
  const isHashed = status === 200 && context.req.path.startsWith('/assets/');
  context.status(status);
  context.header('Cache-Control', isHashed ? FOREVER : 'no-cache');
  context.header('Vary', 'Accept-Encoding');
  // From the content, as a packed or copied release can give every file the same date.
  const hash = createHash('sha256').update(await readFile(path));
  context.header('ETag', `W/"${hash.digest('base64url').slice(0, 22)}"`);
}

function serve(
  root: string,
  status: 200 | 404,
  nameFor: (name: string) => string | undefined,
): MiddlewareHandler {
  return async (context, next) => {
    const name = nameFor(fileNameOf(context.req.path));
    if (name === undefined || !(await isPublic(root, name))) return next();
    const onFound = (path: string): Promise<void> => label(context, path, status);
    return serveStatic({ path: join(root, name), precompressed: true, onFound })(context, next);
  };
}

/** Serves the built site in `root`. */
export function siteRoutes(root: string): Hono {
  return new Hono().get(
    '*',
    etag({ retainedHeaders: [...RETAINED_304_HEADERS, ...Object.keys(headersFor())] }),
    serve(root, 200, (name) => name),
    // A page in place of a missing script or font would only hide the cause.
    serve(root, 404, (name) => (name.endsWith('.html') ? '404.html' : undefined)),
    (context) => context.text('Not found', 404),
  );
}

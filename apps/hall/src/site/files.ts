import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';

export type Encoding = 'br' | 'gzip' | 'identity';

export interface SiteFile {
  type: string;
  etag: string;
  compressible: boolean;
  body(encoding: Encoding): Promise<Uint8Array<ArrayBuffer>>;
}

export type FindFile = (name: string) => Promise<SiteFile | undefined>;

// Quality 11 saves a few per cent more, but would keep the first visitor waiting for a second.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

async function encode(bytes: Buffer, encoding: Encoding): Promise<Uint8Array<ArrayBuffer>> {
  if (encoding === 'br') return new Uint8Array(await promisify(brotliCompress)(bytes, BROTLI));
  if (encoding === 'gzip') return new Uint8Array(await promisify(gzip)(bytes, { level: 9 }));
  return new Uint8Array(bytes);
}

async function load(path: string): Promise<SiteFile> {
  const bytes = await readFile(path);
  const type = getMimeType(extname(path)) ?? 'application/octet-stream';
  const bodies: Partial<Record<Encoding, Promise<Uint8Array<ArrayBuffer>>>> = {};
  return {
    type,
    etag: `W/"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`,
    compressible: /^text\/|json|xml|javascript/.test(type),
    body: (encoding) => (bodies[encoding] ??= encode(bytes, encoding)),
  };
}

/** Finds files inside `root` and nowhere else. Each is read and compressed once, until it changes on disk. */
export function filesUnder(root: string): FindFile {
  const cache = new Map<string, { stamp: string; file: SiteFile }>();

  async function find(name: string): Promise<SiteFile | undefined> {
    if (name.split(/[/\\]/).some((part) => part.startsWith('.'))) return undefined;
    // Comparing real paths also stops a symbolic link that points out of the folder.
    const [folder, path] = await Promise.all([realpath(root), realpath(join(root, name))]);
    if (!path.startsWith(folder + sep)) return undefined;

    const status = await stat(path);
    if (!status.isFile()) return undefined;
    const stamp = `${status.mtimeMs} ${status.size}`;
    if (cache.get(path)?.stamp !== stamp) cache.set(path, { stamp, file: await load(path) });
    return cache.get(path)?.file;
  }

  return (name) => find(name).catch(() => undefined);
}

// Writes a Brotli and a gzip copy beside each text file, for `parlour serve` to send.
// It runs last, so that the service worker's list of files holds none of the copies.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const TEXT = /\.(css|html|js|json|svg|txt|webmanifest|xml)$/;
const site = 'dist';

async function precompress(path: string): Promise<void> {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

const names = await readdir(site, { recursive: true });
await Promise.all(names.filter((name) => TEXT.test(name)).map((name) => precompress(join(site, name))));

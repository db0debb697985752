import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../server.ts';
import { folderWith } from '../testing/folders.ts';

const SCRIPT = 'console.log("a long and very repetitive script");\n'.repeat(100);

async function serveSite() {
  const folder = folderWith({
    'private.txt': 'private',
    'site-private/notes.txt': 'private',
    'site/.env': 'private',
    'site/index.html': 'home',
    'site/404.html': 'lost',
    'site/queener.html': 'flat queener',
    'site/queener/index.html': 'nested queener',
    'site/queener/editor.html': 'editor',
    'site/sw.js': SCRIPT,
    'site/manifest.webmanifest': '{}',
    'site/assets/main-a1b2.js': SCRIPT,
    'site/assets/main-a1b2.js.br': brotliCompressSync(SCRIPT),
    'site/assets/main-a1b2.js.gz': gzipSync(SCRIPT),
    'site/assets/font-a1b2.woff2': 'font',
  });
  const site = join(folder, 'site');
  const server = await startServer({ site, data: join(folder, 'data'), host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  const visit = (path, init?) => fetch(server.url + path, { redirect: 'manual', ...init });
  return { folder, site, url: server.url, visit };
}

test.each([
  ['/', 200, 'home'],
  ['/queener?board=AABB', 200, 'flat queener'],
  ['/queener/', 200, 'nested queener'],
  ['/queener/editor', 200, 'editor'],
  ['/nowhere/at/all', 404, 'lost'],
  ['/assets/gone-c3d4.js', 404, 'Not found'],
])('%s answers %i with "%s"', async (path, status, text) => {
  const reply = await (await serveSite()).visit(path);
  expect([reply.status, await reply.text()]).toEqual([status, text]);
});

test.each([
  ['/', 'text/html'],
  ['/sw.js', 'text/javascript'],
  ['/manifest.webmanifest', 'application/manifest+json'],
  ['/assets/font-a1b2.woff2', 'font/woff2'],
])('%s is %s', async (path, type) => {
  const reply = await (await serveSite()).visit(path);
  expect(reply.headers.get('Content-Type')).toContain(type);
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip', 'gzip'],
  ['br;q=0, gzip', 'gzip'],
  ['identity', null],
])('a browser that accepts "%s" gets %s', async (accepted, encoding) => {
  const { visit } = await serveSite();
  const reply = await visit('/assets/main-a1b2.js', { headers: { 'Accept-Encoding': accepted } });
  expect(reply.headers.get('Content-Encoding')).toBe(encoding);
  expect(Number(reply.headers.get('Content-Length')) < SCRIPT.length).toBe(encoding !== null);
  expect(await reply.text()).toBe(SCRIPT);
});

test('hashed files are cached for a year, and the rest are checked until they change', async () => {
  const { site, visit } = await serveSite();
  expect((await visit('/assets/main-a1b2.js')).headers.get('Cache-Control')).toContain('max-age=31536000');
  expect((await visit('/assets/gone')).headers.get('Cache-Control')).toBe('no-cache');

  const first = await visit('/sw.js');
  const headers = { 'If-None-Match': first.headers.get('ETag') };
  expect(first.headers.get('Cache-Control')).toBe('no-cache');
  expect((await visit('/sw.js', { headers })).status).toBe(304);

  writeFileSync(join(site, 'sw.js'), 'the next release');
  expect(await (await visit('/sw.js', { headers })).text()).toBe('the next release');
});

test('the policy allows no inline or evaluated script, and lets Fred reach the lights', async () => {
  const policy = (await (await serveSite()).visit('/')).headers.get('Content-Security-Policy');
  expect(policy.split('; ')).toEqual(
    expect.arrayContaining(["script-src 'self'", "connect-src 'self' ws: wss:"]),
  );
});

test.each([
  '/../private.txt',
  '/%2e%2e/private.txt',
  '/..%2fprivate.txt',
  '/assets/..%5c..%5cprivate.txt',
  '/../site-private/notes.txt',
  '/link.txt',
  '/.env',
  '/index.html%00.txt',
  '/%E0%A4%A',
])('%s does not leave the site', async (path) => {
  const { folder, site, url } = await serveSite();
  symlinkSync(join(folder, 'private.txt'), join(site, 'link.txt'));
  // Unlike fetch, this sends the path as it is written.
  const [reply] = await once(get(url, { path, agent: false }), 'response');
  reply.resume();
  expect(reply.statusCode).toBeOneOf([400, 404]);
});

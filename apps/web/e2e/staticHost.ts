import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { test as base } from './fixtures.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The plainest kind of static host, serving a copy of the build under /games/parlour/. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, provide) => {
    const root = mkdtempSync(join(tmpdir(), 'parlour-host-'));
    const folder = join(root, 'games/parlour');
    cpSync(new URL('../dist', import.meta.url), folder, { recursive: true });
    const server = createServer((request, response) => {
      const { pathname, search } = new URL(request.url, 'http://localhost');
      const file = join(root, pathname.endsWith('/') ? `${pathname}index.html` : pathname);
      if (!existsSync(file)) response.writeHead(404).end();
      else if (statSync(file).isDirectory())
        response.writeHead(301, { location: `${pathname}/${search}` }).end();
      else
        response
          .writeHead(200, {
            'content-type': TYPES[extname(file)] ?? 'text/plain',
            'cache-control': 'no-store',
          })
          .end(readFileSync(file));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await provide({ url: `http://127.0.0.1:${server.address().port}/games/parlour`, folder, stop });
    stop();
    rmSync(root, { recursive: true });
  },
});

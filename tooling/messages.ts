// Has Vite, Vitest and Node expand messages. Tests start many processes, so what Babel makes for them is cached.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { LoadHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { Ids } from './expand.ts';

const USES_MACROS = /from ?['"]@lingui\/\w+\/macro/;
const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const CACHE = fromRoot('node_modules/.cache/messages');
const tools = ['tooling/expand.ts', 'lingui.config.js', 'pnpm-lock.yaml'].reduce(
  (hash, file) => hash.update(readFileSync(fromRoot(file))),
  createHash('sha256'),
);

async function expanded(source: string, filename: string, ids?: Ids): Promise<{ code: string; map: string }> {
  const file = `${CACHE}/${tools.copy().update(filename).update(source).digest('hex')}`;
  if (!ids && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const result = await (await import('./expand.ts')).expand(source, filename, ids);
  if (ids) return result;
  // Whole or not at all, as another process may be reading.
  const draft = `${file}-${randomUUID()}`;
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(draft, JSON.stringify(result));
  renameSync(draft, file);
  return result;
}

/** For Vite and Vitest. Only the site's build has `ids`. */
export const messagesWith = (ids?: Ids): Plugin => ({
  name: 'messages',
  enforce: 'pre',
  transform: { filter: { code: USES_MACROS }, handler: (code, id) => expanded(code, id.split('?')[0], ids) },
});

export const messages = messagesWith();

/** For Node itself, through `run-source.js`. */
export const load: LoadHook = async (url, context, nextLoad) => {
  const loaded = await nextLoad(url, context);
  const code = url.includes('/src/') ? String(loaded.source) : '';
  return USES_MACROS.test(code) ? { ...loaded, source: (await expanded(code, url)).code } : loaded;
};

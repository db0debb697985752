// What the build learns by running the site's own source.
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer, normalizePath, type Manifest, type Plugin, type ViteDevServer } from 'vite';
import { messages } from '../../../tooling/messages.ts';

async function running<Value>(
  plugins: Plugin[],
  work: (run: ViteDevServer['ssrLoadModule']) => Promise<Value>,
): Promise<Value> {
  const vite = await createServer({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    plugins: [messages, ...plugins],
  });
  return work(vite.ssrLoadModule).finally(vite.close);
}

/**
 * The keys in Vite's manifest of what each page loads, by path. The list of pages is run with every module
 * that the manifest says is loaded late replaced by its own key, so loading a page gives that key.
 */
export function sourcesOfPages(manifest: Manifest): Promise<Record<string, string[]>> {
  function load(id: string): string | undefined {
    const key = normalizePath(relative('.', id));
    if (!manifest[key]?.isDynamicEntry) return undefined;
    return `export default ${JSON.stringify(key)}`;
  }
  return running([{ name: 'keys-for-modules', load }], async (run) => {
    const { pages, notFoundPage } = await run('/src/pages.ts');
    const { cards } = await run('/src/catalogue.ts');
    const art = Object.keys(manifest).filter((key) => manifest[key].name?.endsWith('-art'));
    const sources: Record<string, string[]> = {};
    for (const page of [...pages, notFoundPage]) {
      cards.clear();
      sources[page.path] = [(await page.load()).default, ...(cards.size > 0 ? art : [])];
    }
    return sources;
  });
}

export const stillHome = (): Promise<string> =>
  running([], async (run) => (await run('/src/home/still.tsx')).stillHome());

/** The site's games and pages, for a program that cannot expand the messages in their titles. */
export const siteLists = (): Promise<object> =>
  running([], async (run) => ({ ...(await run('/src/catalogue.ts')), ...(await run('/src/pages.ts')) }));

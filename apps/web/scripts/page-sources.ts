import { relative } from 'node:path';
import { createServer, normalizePath, type Manifest } from 'vite';

/**
 * Each page's key in Vite's manifest, by path. The list of pages is run with every module that the
 * manifest says is loaded late replaced by its own key, so loading a page gives that key.
 */
export async function sourcesOfPages(manifest: Manifest): Promise<Record<string, string>> {
  function load(id: string): string | undefined {
    const key = normalizePath(relative('.', id));
    return manifest[key]?.isDynamicEntry ? `export default ${JSON.stringify(key)}` : undefined;
  }
  const vite = await createServer({
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    plugins: [{ name: 'keys-for-modules', load }],
  });
  const { pages, notFoundPage } = await vite.ssrLoadModule('/src/pages.ts');
  const sources: Record<string, string> = {};
  for (const { path, load: loadPage } of [...pages, notFoundPage]) sources[path] = (await loadPage()).default;
  await vite.close();
  return sources;
}

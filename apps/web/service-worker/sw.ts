// Each version of the site has a cache of its own. Old ones stay while another tab may still be running
// them, which is why this is not a stock precache: those drop old files as soon as a new version takes over.

import { receiveShare } from './share.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SITE: { version: string; files: string[]; languages: Record<string, string[]> };

const { scope } = self.registration;
const cachePrefix = `parlour ${scope} `;
const cacheName = cachePrefix + SITE.version;

const isHashed = (file: string): boolean => file.startsWith('assets/');

async function store(cache: Cache, file: string): Promise<void> {
  const known = isHashed(file) ? await caches.match(file) : undefined;
  const response = known ?? (await fetch(file, { cache: isHashed(file) ? 'default' : 'no-cache' }));
  // A host that answers a missing script with its home page must not get that kept for good.
  const isStandIn = isHashed(file) && response.headers.get('content-type')?.includes('html');
  if (isStandIn || (!response.ok && file !== '404.html')) throw new Error(`${file} could not be fetched.`);
  // Copied, because a browser will not open a page from a response that was redirected.
  await cache.put(file, new Response(await response.blob(), response));
}

/** A language is stored once it has been used, and leaves a mark so that later versions store it too. */
async function keepLanguage(code: string): Promise<void> {
  const cache = await caches.open(cacheName);
  if (await cache.match(`language/${code}`)) return;
  await Promise.all(SITE.languages[code].map((file) => store(cache, file)));
  await cache.put(`language/${code}`, new Response());
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(SITE.files.map((file) => store(cache, file)));
  for (const code of Object.keys(SITE.languages))
    if (await caches.match(`language/${code}`)) await keepLanguage(code);
}

/** Counting tabs would not do: the page that has just opened may not be listed yet. */
async function dropOldVersions(openedId: string): Promise<void> {
  await self.clients.get(openedId);
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (windows.some(({ id }) => id !== openedId)) return;
  // Caches are listed oldest first, and a later one than ours is an update that is waiting.
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(cacheName))).map((name) => caches.delete(name)));
}

async function answer(request: Request, path: string): Promise<Response> {
  if (isHashed(path)) return (await caches.match(path)) ?? fetch(request);
  const file = [path, `${path}.html`, `${path}index.html`].find((name) => SITE.files.includes(name));
  const stored = file && (await caches.match(file, { cacheName }));
  // Which sites may frame a page is the server's to say, and may have changed since it was stored.
  if (stored) return request.destination === 'iframe' ? fetch(request).catch(() => stored) : stored;
  return fetch(request).catch(
    async () =>
      (request.mode === 'navigate' && (await caches.match('404.html', { cacheName }))) || Response.error(),
  );
}

self.addEventListener('install', (event) => event.waitUntil(install()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (event.data === 'take over') void self.skipWaiting();
  else event.waitUntil(keepLanguage(event.data.language).then(() => event.ports[0]?.postMessage('kept')));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'POST' && request.url === `${scope}share`)
    return event.respondWith(receiveShare(request, scope));
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  if (/^api(\/|$)/.test(path)) return;
  const response = answer(request, path);
  event.respondWith(response);
  // The page asks too, but it may be left before it does.
  const language = Object.keys(SITE.languages).find((code) => SITE.languages[code].includes(path));
  if (language) event.waitUntil(response.then(() => keepLanguage(language)).catch(() => {}));
  if (request.mode === 'navigate') event.waitUntil(dropOldVersions(event.resultingClientId));
});

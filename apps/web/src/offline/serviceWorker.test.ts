import { afterEach, expect, test, vi } from 'vitest';

const SCOPE = 'https://parlour.test/';
const cacheOf = (version) => `parlour ${SCOPE} ${version}`;

afterEach(() => void vi.unstubAllGlobals());

/** Opens a page, as the tab "new", while the browser lists these tabs. Gives the caches that are left. */
async function cachesAfterOpening(listedTabs) {
  const stored = new Set(['old', 'current', 'waiting'].map(cacheOf));
  const listeners = {};
  vi.stubGlobal('SITE', { version: 'current', files: ['index.html'], languages: {} });
  vi.stubGlobal('caches', {
    keys: async () => [...stored],
    delete: async (name) => stored.delete(name),
    match: async () => new Response('Parlour'),
  });
  vi.stubGlobal('self', {
    registration: { scope: SCOPE },
    addEventListener: (type, listener) => (listeners[type] = listener),
    clients: { get: async () => undefined, matchAll: async () => listedTabs.map((id) => ({ id })) },
  });
  vi.resetModules();
  await import('../../service-worker/sw.ts');
  await new Promise((waitUntil) =>
    listeners.fetch({
      request: { method: 'GET', url: SCOPE, mode: 'navigate' },
      resultingClientId: 'new',
      respondWith() {},
      waitUntil,
    }),
  );
  return [...stored];
}

test('a tab on its own drops older versions, and keeps an update that is waiting', async () => {
  expect(await cachesAfterOpening(['new'])).toEqual(['current', 'waiting'].map(cacheOf));
});

test.each([[['other', 'new']], [['other']]])(
  'older versions stay while the tabs listed are %j',
  async (tabs) => {
    expect(await cachesAfterOpening(tabs)).toContain(cacheOf('old'));
  },
);

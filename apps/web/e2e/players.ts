import { serveBuild } from '../scripts/serve.ts';
import { expect, test as base } from './fixtures.ts';

/** What the browser logs of a refusal, or of a server that has gone. */
const FAILED_REQUEST = /Failed to load resource/;

/** Each test has a server to itself, which it may crash and restart. `newPlayer` opens another person's browser on it. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, provide) => {
    const served = await serveBuild();
    await provide(served);
    await served.stop();
  },
  baseURL: ({ server }, provide) => provide(server.url),
  expectedErrors: FAILED_REQUEST,
  newPlayer: async ({ browser, baseURL, expectedErrors }, provide) => {
    const [pages, errors] = [[], []];
    await provide(async (options = {}) => {
      // Without the service worker, which would fetch the whole site for each player.
      const page = await (
        await browser.newContext({ baseURL, serviceWorkers: 'block', ...options })
      ).newPage();
      page.on('pageerror', (error) => errors.push(error.stack));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

const ROOM_NAME = 'Class 4B';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

const expectInside = (page) => expect(page.getByRole('heading', { level: 1 })).toHaveText(ROOM_NAME);

/** Gives the room's code. `name` is its host's. */
export async function makeRoom(page, name) {
  await page.goto('/room');
  await page.getByRole('textbox', { name: 'Room name' }).fill(ROOM_NAME);
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Make the room').click();
  await expectInside(page);
  return new URL(page.url()).searchParams.get('code');
}

export async function joinRoom(page, code, name) {
  await page.goto(`/room?code=${code}`);
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.keyboard.press('Enter');
  await expectInside(page);
}

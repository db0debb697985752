import { startWled } from '@parlour/lights/testing';
import { chromiumLaunch } from '../scripts/browser.ts';
import { expect, test } from './fixtures.ts';

// Browsers exempt loopback from the block, so the mock board is given a name that resolves to it.
const { args, executablePath } = chromiumLaunch();
test.use({
  launchOptions: {
    executablePath,
    args: [...args, '--no-proxy-server', '--host-resolver-rules=MAP * 127.0.0.1'],
  },
  expectedErrors: /Mixed Content|WebSocket connection to/,
});

test('an https page that may not reach a plain address says what to do', async ({ page, site }) => {
  const board = await startWled();
  const secureSite = site.replace('http:', 'https:');
  await page.route(`${secureSite}/**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace('https:', 'http:') }) }),
  );
  try {
    await page.goto(`${secureSite}/fred/lights`);
    await page.getByLabel('Address').fill(board.address.replace('127.0.0.1', 'lamp.test'));
    await page.getByRole('button', { name: 'Connect', exact: true }).click();
    await expect(page.getByRole('alert')).toContainText(/came over https.*run Parlour on your own computer/);
    expect(board.connections()).toBe(0);
  } finally {
    // The page may still be fetching its late parts.
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await board.close();
  }
});

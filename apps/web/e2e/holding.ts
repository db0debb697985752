import { expect } from './fixtures.ts';

/** Keeps matching requests waiting, and gives the function that lets them through. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Home as it is painted before its scripts arrive. */
export async function openStill(page, address = '/') {
  const release = await holdBack(page, '**/main-*.js');
  await page.goto(address, { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: 'Start Island' })).toBeDisabled();
  // The first paint waits for the styles and the early script.
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
  return release;
}

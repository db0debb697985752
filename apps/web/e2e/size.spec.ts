import { scriptKilobytes } from '../bench/firstLoad.ts';
import { expect, test } from './fixtures.ts';
import { catalogue } from './site.ts';

/** Each is held about where it stands, so that growth is noticed. */
const LIMITS_KB = { weathervane: 151, queener: 162, gemology: 150, fred: 147, island: 166 };

for (const { id, title } of catalogue) {
  const limit = LIMITS_KB[id];
  test(`${title} is playable on ${limit} kB of script`, async ({ page }) => {
    const kilobytes = await scriptKilobytes(page, `/${id}`);
    // React alone is over 60 kB; less means that scripts went uncounted.
    expect(kilobytes).toBeGreaterThan(60);
    expect(kilobytes).toBeLessThanOrEqual(limit);
  });
}

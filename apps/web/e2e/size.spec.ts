import { scriptKilobytes } from '../bench/firstLoad.ts';
import { expect, test } from './fixtures.ts';
import { catalogue } from './site.ts';

/** Each is held about where it stands, so that growth is noticed. */
const LIMITS_KB = { weathervane: 137, queener: 147, gemology: 141, fred: 136, island: 154 };

for (const { id, title } of catalogue) {
  const limit = LIMITS_KB[id];
  test(`${title} is playable on ${limit} kB of script`, async ({ page }) => {
    const kilobytes = await scriptKilobytes(page, `/${id}`);
    // React alone is over 60 kB; less means that scripts went uncounted.
    expect(kilobytes).toBeGreaterThan(60);
    expect(kilobytes).toBeLessThanOrEqual(limit);
  });
}

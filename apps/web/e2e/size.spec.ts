import { SCRIPT_BUDGET_KB, scriptKilobytes } from '../bench/firstLoad.ts';
import { expect, test } from './fixtures.ts';
import { catalogue } from './site.ts';

/** These are over the budget. They are held where they stand. */
const OVER_BUDGET_KB = { queener: 146, island: 153 };

for (const { id, title } of catalogue) {
  const limit = OVER_BUDGET_KB[id] ?? SCRIPT_BUDGET_KB;
  test(`${title} is playable on ${limit} kB of script`, async ({ page }) => {
    const kilobytes = await scriptKilobytes(page, `/${id}`);
    // React alone is over 60 kB; less means that scripts went uncounted.
    expect(kilobytes).toBeGreaterThan(60);
    expect(kilobytes).toBeLessThanOrEqual(limit);
  });
}

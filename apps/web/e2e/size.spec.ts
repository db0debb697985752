import { SCRIPT_BUDGET_KB, scriptKilobytes } from '../bench/firstLoad.ts';
import { catalogue } from '../src/catalogue.ts';
import { expect, test } from './fixtures.ts';

/** Island misses the budget, as docs/performance.md says. It is held where it stands, and may only shrink. */
const OVER_BUDGET_KB = { island: 138 };

for (const { id, title } of catalogue) {
  const limit = OVER_BUDGET_KB[id] ?? SCRIPT_BUDGET_KB;
  test(`${title} is playable on ${limit} kB of script`, async ({ page }) => {
    const kilobytes = await scriptKilobytes(page, `/${id}`);
    // React alone is more than half the budget; less means that scripts went uncounted.
    expect(kilobytes).toBeGreaterThan(SCRIPT_BUDGET_KB / 2);
    expect(kilobytes).toBeLessThanOrEqual(limit);
  });
}

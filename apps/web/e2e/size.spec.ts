import { SCRIPT_BUDGET_KB, scriptKilobytes } from '../bench/firstLoad.ts';
import { catalogue } from '../src/catalogue.ts';
import { expect, test } from './fixtures.ts';

for (const { id, title } of catalogue) {
  test(`${title} is playable within the script budget`, async ({ page }) => {
    const kilobytes = await scriptKilobytes(page, `/${id}`);
    // React alone is more than half the budget; less means that scripts went uncounted.
    expect(kilobytes).toBeGreaterThan(SCRIPT_BUDGET_KB / 2);
    expect(kilobytes).toBeLessThanOrEqual(SCRIPT_BUDGET_KB);
  });
}

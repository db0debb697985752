import { expect, gameArea, openGame, PHONE, press, test } from './fixtures.ts';
import { catalogue } from './site.ts';

/** Seven vanes leave a phone with a short last row. */
const SHORT_ROW = { start: Array(7).fill(1), links: Array(7).fill([]), target: 0 };

/** How far any edge of the ring is from the same edge of the cursor's cell, in pixels. */
const ringOffset = (page) =>
  gameArea(page).evaluate((area) => {
    const [ring, cell] = ['.cursor-ring', '[aria-current=true]'].map((selector) =>
      area.querySelector(selector).getBoundingClientRect(),
    );
    return Math.max(...['top', 'right', 'bottom', 'left'].map((edge) => Math.abs(ring[edge] - cell[edge])));
  });

test.use(PHONE);

for (const [name, address] of [
  ...catalogue.map(({ id, title }) => [title, `/${id}`]),
  ['a short last row', `/weathervane?board=${JSON.stringify(SHORT_ROW)}`],
]) {
  test(`the ring lies on the cursor’s cell in ${name}`, async ({ page }) => {
    await openGame(page, address);
    for (const key of ['Control+End', 'ArrowUp', 'Control+Home']) {
      await press(page, key);
      await expect.poll(() => ringOffset(page)).toBeLessThan(1);
    }
  });
}

import { expectNothingCutOff, expectNothingTooSmall } from './fit.ts';
import { expect, gameArea, PHONE, press, test } from './fixtures.ts';
import { pages } from './site.ts';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const CONTROLS = ':is(a, button, input, select):visible';

test('at 360 px every page and menu is short and large enough, and whole with text at 200%', async ({
  page,
}) => {
  const setTextSize = (size) => page.evaluate((to) => (document.documentElement.style.fontSize = to), size);
  const button = (name) => page.getByRole('button', { name, exact: true });

  async function look(where) {
    await expectNothingCutOff(page, `${where} at 200%`);
    await setTextSize('');
    await expectNothingTooSmall(page, where);
    await setTextSize('200%');
  }

  async function lookAtMenu(path, name) {
    await button(name).click();
    const items = page.getByRole('dialog', { name }).locator(`.menu ${CONTROLS}`);
    await items.first().waitFor();
    const names = await items.allTextContents();
    const onScreen = await page.locator(`:is(header, main) ${CONTROLS}`).allTextContents();
    expect.soft(names.length, `${path}: ${names}`).toBeLessThanOrEqual(10);
    expect
      .soft(
        names.filter((each) => each && onScreen.includes(each)),
        path,
      )
      .toEqual([]);
    await look(`${name} of ${path}`);
    return names;
  }

  await page.goto('/settings');
  await page.getByLabel('Text size').selectOption('200%');
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');

  for (const { path, title } of pages) {
    // By the router, which is far quicker than a load.
    await page.evaluate((to) => history.pushState(null, '', to), path);
    await expect(page).toHaveTitle(new RegExp(`^${title}`));
    await expect(page.locator('h1:focus, [role=application]:focus')).toBeVisible();
    await look(path);
    if (!(await button('Menu').isVisible())) continue;
    const doors = (await lookAtMenu(path, 'Menu')).filter((name) => ['Share', 'More'].includes(name));
    for (const [at, door] of doors.entries()) {
      if (at > 0) await button('Menu').click();
      await lookAtMenu(path, door);
      await press(page, 'Escape');
    }
    if (doors.length === 0) await press(page, 'Escape');
  }

  await page.goto('/queener');
  await expect(gameArea(page)).toBeFocused();
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await expect(page.locator('.game-controls .button:visible')).toHaveText(['Undo', 'Hint']);
  // Relaxed has the longest menu.
  await press(page, 'v', 'x', 'u');
  await expect(button('Redo')).toBeVisible();
  await lookAtMenu('Relaxed', 'Menu');
  await press(page, 'Escape');
  for (const [key, part] of Object.entries({ l: '.level', '?': '.prose > *', ':': '[role=option]' })) {
    await gameArea(page).press(key);
    await page.locator(`dialog ${part}`).first().waitFor();
    await look(`The sheet of ${key}`);
    expect(await page.getByRole('listbox').getByRole('option').count()).toBeLessThanOrEqual(7);
    await press(page, 'Escape');
  }
});

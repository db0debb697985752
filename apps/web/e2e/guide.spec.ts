import {
  expect,
  expectAccessible,
  expectNoPageScroll,
  gameArea,
  openGame,
  PHONE,
  press,
  test,
} from './fixtures.ts';

const GAMES = ['weathervane', 'queener', 'gemology', 'fred', 'island'];

const card = (page) => page.getByRole('region', { name: 'Guide' });

/** Makes each step's move with `move`, which is given the words on the card. */
async function follow(page, game, move) {
  await expect(card(page)).toContainText('Step 1 of');
  for (let step = 1; !(await card(page).innerText()).startsWith('That is all'); step++) {
    if (game === 'fred' && step > 1) await expect(gameArea(page)).toContainText('Your turn');
    await move(await card(page).innerText());
    await expect(card(page)).not.toContainText(`Step ${step} of`);
  }
}

test('every guide is finished by the keys that it speaks', async ({ page }) => {
  const spokenKeys = { 'Shift Right arrow': 'Shift+ArrowRight', 'Shift Down arrow': 'Shift+ArrowDown' };
  for (const game of GAMES) {
    await openGame(page, `/${game}?guide`);
    await expect(gameArea(page)).toHaveAccessibleDescription(/Step 1 of .* Press /);
    await follow(page, game, async () => {
      await press(page, '.');
      const [, keys] = (await page.getByRole('status').textContent()).match(/Press ([^.]+)\.\s*$/);
      for (const key of keys.split(' and '))
        await press(page, spokenKeys[key] ?? (key.length === 1 ? key.toLowerCase() : key));
    });
    await press(page, 'Enter');
    await expect(page).toHaveURL(`/${game}`);
    await expect(gameArea(page)).toBeFocused();
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap where one was asked for costs no heart', async ({ page }) => {
    await openGame(page, '/queener?guide');
    const cells = page.getByRole('gridcell');
    await cells.nth(1).dblclick();
    await expect(card(page)).toContainText('Step 2 of');
    await cells.nth(6).dblclick();
    await expect(page.getByRole('status')).toContainText('taken back');
    await expect(cells.nth(6)).toHaveAccessibleName(/crossed out/);
  });

  test('every guide is offered, and finished by thumb; Help has pictures, and keys once there are any', async ({
    page,
  }) => {
    for (const game of GAMES) {
      await openGame(page, `/${game}`);
      await page.getByRole('button', { name: 'Show me how to play' }).tap();
      await follow(page, game, async (words) => {
        const button = /Tap (Play|Run)|Build a (\w+)/.exec(words)?.slice(1).join('');
        if (button) await page.getByRole('button', { name: new RegExp(`^${button}`) }).tap();
        const marked = await page
          .locator('.cell:has(> .guide-mark)')
          .evaluateAll((cells) => cells.map(({ id }) => id));
        for (const id of marked)
          if (words.includes('twice')) await page.locator(`#${id}`).dblclick();
          else await page.locator(`#${id}`).tap();
      });
      await expectNoPageScroll(page);
    }
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('button', { name: 'Help' }).tap();
    const help = page.getByRole('dialog', { name: /^How to play/ });
    await expect(help.getByText(/^Carriers walk/)).toBeInViewport();
    await expect(help.getByRole('heading', { name: 'By ear' })).toBeAttached();
    await expect(help.getByRole('heading', { name: 'Keys' })).toHaveCount(0);
    await press(page, 'Shift');
    await expect(help.getByRole('heading', { name: 'Keys' })).toBeAttached();
    await press(page, 'Escape');
    await expectAccessible(page);
  });
});

import { expect, expectAccessible, gameArea, openGame, press } from './fixtures.ts';
import { button, test } from './players.ts';

test.use({ expectedErrors: null });

const MARKUP = '<img src=x onerror=alert(1)> 宝石';

const cards = (page) => page.getByRole('list', { name: 'Designs' }).getByRole('listitem');

/** Reaches a control with Tab alone, and presses a key on it. */
async function tabTo(control, key = 'Enter') {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await press(control.page(), 'Tab');
  }
  await expect(control).toBeFocused();
  await press(control.page(), key);
}

async function typeName(page, name) {
  await tabTo(page.getByRole('textbox', { name: 'Your name in the hall' }), 'End');
  await page.keyboard.type(name);
  await press(page, 'Enter');
}

/** Clears a table like `RE-ER-RE` by swapping its middle row. */
async function clearTwins(page) {
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'ArrowUp', 'Shift+ArrowRight');
}

async function openTheTest(page, title) {
  await openGame(page, '/gemology/designer?board=RE-ER-RE');
  await page.getByRole('textbox', { name: 'Title' }).fill(title);
  await page.getByRole('button', { name: 'Solve as designer' }).click();
  await clearTwins(page);
  await page.getByRole('button', { name: 'Open the test' }).click();
}

async function judge(page, name, rating) {
  await expect(page.getByRole('radio', { name: '1 Dull' })).toBeFocused();
  await press(page, `${rating}`);
  await typeName(page, name);
}

/** Fills the hall through its API: each of `ratingsByKinds` is a table like `RE-ER-RE`, with its ratings. */
async function seed(request, ratingsByKinds) {
  const post = async (route, data, token?) =>
    (await request.post(`/api/${route}`, { data, headers: { Authorization: `Bearer ${token}` } })).json();
  const solution = [[1, 0, 1, 1]];
  for (const [kinds, ratings] of Object.entries(ratingsByKinds)) {
    const { token } = await post('players', { name: `Maker of ${kinds}` });
    const board = `${kinds}-${kinds[1]}${kinds[0]}-${kinds}`;
    const { id } = await post('designs', { title: kinds, board, swaps: 1, solution }, token);
    for (const rating of ratings) {
      await post(
        `designs/${id}/judgments`,
        { rating, solution },
        (await post('players', { name: 'Judge' })).token,
      );
    }
  }
}

test('a designer publishes, and three others solve and judge by keyboard', async ({ page, newPlayer }) => {
  await openTheTest(page, MARKUP);
  await expect(page.getByRole('textbox', { name: 'Your name in the hall' })).toBeFocused();
  await expectAccessible(page);
  await typeName(page, 'Ada');
  await expect(page.getByText('Your design is open in the hall.')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link to your table' })).toHaveValue(/design=1/);
  await expectAccessible(page);

  for (const [name, rating] of Object.entries({ Bryn: 5, Cornelius: 4, Dinah: 1 })) {
    const player = await newPlayer();
    await player.goto('/gemology/hall');
    await tabTo(player.getByRole('link', { name: MARKUP }));
    await clearTwins(player);
    await judge(player, name, rating);
    await expect(player.getByRole('dialog', { name: 'Table cleared' })).toContainText(
      `You gave it ${rating} of 5.`,
    );
    if (name === 'Bryn') await expectAccessible(player);
    await tabTo(player.getByRole('link', { name: 'Back to the hall' }));
    await expect(cards(player)).toContainText([`You gave it ${rating}`]);
    await player.close();
  }

  await page.getByRole('link', { name: 'Visit the hall' }).click();
  await expect(cards(page)).toHaveText([/by Ada \(you\).*6 gems, 1 swap.*4 points from 3 judges/]);
  await page.getByRole('link', { name: 'Standings' }).click();
  const race = page.getByRole('region', { name: 'This week’s race' });
  await expect(race).toHaveText(/Ada \(you\) with <img.*4 points from 3 judges.*On course to pass/);
});

test('the hall sorts by keyboard, and its pages are accessible, empty and full', async ({
  page,
  request,
}) => {
  await page.goto('/gemology/standings');
  await expect(page.getByRole('heading', { name: 'The race is wide open' })).toBeVisible();
  await expectAccessible(page);

  await seed(request, { RE: [], ST: [5, 4, 4], DO: [1] });
  await tabTo(page.getByRole('link', { name: 'Hall', exact: true }));
  await expect(cards(page).getByRole('link')).toHaveText(['DO', 'ST', 'RE']);
  await tabTo(button(page, 'Best'));
  await expect(cards(page).getByRole('link')).toHaveText(['ST', 'RE', 'DO']);
  await tabTo(button(page, 'Needing judges'));
  await page.reload();
  await expect(cards(page).getByRole('link')).toHaveText(['RE', 'DO', 'ST']);

  for (const path of ['/gemology/hall', '/gemology/standings']) {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(path);
    await expect(page.getByText('7 points from 3 judges')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  }
});

test('Back keeps the list’s sort and place, and a rating outlasts Next table', async ({ page, request }) => {
  await seed(request, { RE: [], ST: [], DO: [], DE: [], DQ: [], DR: [], DS: [] });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/gemology/hall?sort=best');
  await button(page, 'Choose a name').click();
  await typeName(page, 'Ada');
  const title = await cards(page).last().getByRole('link').textContent();
  const link = page.getByRole('link', { name: title, exact: true });
  await link.click();
  await expect(gameArea(page)).toBeFocused();
  await page.goBack();
  await expect(link).toBeFocused();
  await expect(link).toBeInViewport();

  await press(page, 'Enter');
  await clearTwins(page);
  await expect(page.getByRole('radio', { name: '1 Dull' })).toBeFocused();
  await press(page, '2');
  await button(page, 'Next table').click();
  await expect(page).toHaveURL(/sort=best$/);
  await expect(page.getByText('You gave it 2')).toBeInViewport();
});

test('a token is carried to another device, where a design can be closed', async ({
  page,
  request,
  newPlayer,
}) => {
  await page.goto('/gemology/hall');
  await tabTo(button(page, 'Choose a name'));
  await expectAccessible(page);
  await typeName(page, 'Ada');
  await expect(button(page, 'You: Ada')).toBeFocused();
  await press(page, 'Enter');
  await tabTo(button(page, 'Show token'));
  await expectAccessible(page);
  const token = await page.getByRole('textbox', { name: 'Your token' }).inputValue();
  await request.post('/api/designs', {
    data: { title: 'Twins', board: 'RE-ER-RE', swaps: 1, solution: [[1, 0, 1, 1]] },
    headers: { Authorization: `Bearer ${token}` },
  });

  const phone = await newPlayer();
  await phone.goto('/gemology/hall');
  await tabTo(button(phone, 'Choose a name'));
  await phone.getByRole('textbox', { name: 'A token from another device' }).fill(token);
  await press(phone, 'Enter');
  await expect(button(phone, 'You: Ada')).toBeFocused();
  await tabTo(button(phone, 'Yours'));
  await tabTo(button(phone, 'Close Twins'));
  await expectAccessible(phone);
  await tabTo(button(phone, 'Close the design'));
  await expect(phone.getByRole('status')).toContainText('“Twins” is closed.');
  await expect(phone.getByRole('heading', { level: 1 })).toBeFocused();
  expect((await request.get('/api/designs/1')).status()).toBe(404);
});

test('taking a design back into edit closes it, after a warning', async ({ page, request }) => {
  await openTheTest(page, 'Twins');
  await typeName(page, 'Ada');
  await expect(page.getByText('Your design is open in the hall.')).toBeVisible();
  await press(page, 'Escape');
  await page.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByRole('dialog')).toContainText('hall');
  expect((await request.get('/api/designs/1')).status()).toBe(200);
  await page.getByRole('button', { name: 'Close it and edit' }).click();
  await expect.poll(async () => (await request.get('/api/designs/1')).status()).toBe(404);
});

test('the designer follows a closing in another tab, even one that holds the hall’s lock', async ({
  page,
  context,
}) => {
  await openTheTest(page, 'Twins');
  await typeName(page, 'Ada');
  await expect(page.getByText('Your design is open in the hall.')).toBeVisible();
  const other = await context.newPage();
  await other.goto('/gemology/hall?sort=yours');
  await button(other, 'Close Twins').click();
  await button(other, 'Close the design').click();
  await expect(page.getByText('Closed: Twins', { exact: true })).toBeVisible();

  // As a tab does that the browser puts to sleep while it is sending.
  await other.evaluate(
    () => new Promise((held) => navigator.locks.request('parlour:hall', () => new Promise(() => held(0)))),
  );
  await button(page, 'Publish in the hall').click();
  await expect(page.getByText('Your design is open in the hall.')).toBeVisible();
});

test.describe('when requests fail', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  /** The hall gets each write, but its answer never comes back. */
  const loseAnswers = (page, address) =>
    page.route(address, async (route) => {
      if (route.request().method() === 'GET') return route.continue();
      await route.fetch();
      return route.abort();
    });

  test('a publish whose answer is lost opens one design', async ({ page }) => {
    await loseAnswers(page, '**/api/designs');
    await openTheTest(page, 'Twins');
    await typeName(page, 'Ada');
    await expect(page.getByRole('dialog').getByText('Your design is kept for another try.')).toBeVisible();

    await page.unrouteAll();
    await page.goto('/gemology/hall');
    await expect(cards(page)).toHaveText([/Twins.*by Ada \(you\)/]);
    await expect(page.getByRole('heading', { name: 'Waiting to be sent' })).toBeHidden();
  });

  test('a judgment whose answer is lost waits, and counts once', async ({ page, request }) => {
    await seed(request, { RE: [] });
    await loseAnswers(page, '**/judgments');
    await page.goto('/gemology?board=RE-ER-RE&swaps=1&design=1');
    await clearTwins(page);
    await judge(page, 'Bryn', 5);
    await expect(page.getByText('Your judgment is kept for another try.')).toBeVisible();

    await page.goto('/gemology/hall');
    await expect(page.getByText('Giving “RE” a rating of 5')).toBeVisible();
    await expectAccessible(page);
    await page.unrouteAll({ behavior: 'wait' });
    await tabTo(button(page, 'Send now'));
    await expect(page.getByRole('status')).toContainText('Everything has reached the hall.');
    await expect(cards(page)).toHaveText([/3 points from 1 judge.*You gave it 5/]);
  });

  test('on a static host the hall says that it is unavailable, and the game plays', async ({ page }) => {
    await page.route('**/api/**', (route) => route.fulfill({ status: 404, body: '<h1>Not found</h1>' }));
    for (const path of ['/gemology/standings', '/gemology/hall']) {
      await page.goto(path);
      await expect(page.getByRole('heading', { name: 'The hall is unavailable' })).toBeVisible();
    }
    await expectAccessible(page);
    await tabTo(page.getByRole('link', { name: 'Play Gemology' }));
    await expect(gameArea(page)).toBeFocused();
  });
});

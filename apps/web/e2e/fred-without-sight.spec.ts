import { cursorName, expect, gameArea, liveRegion, openGame, press, test } from './fixtures.ts';

// These players have keys and what a screen reader says: roles, names and the live region.

async function hear(page, words) {
  await expect(liveRegion(page)).toContainText(words);
  return (await liveRegion(page).textContent()).match(words);
}

const keysIn = (sentence) =>
  Object.fromEntries(
    [...sentence.matchAll(/(\w+) on (\w)/g)].map(([, pad, key]) => [pad.toLowerCase(), key]),
  );

async function askForKeys(page) {
  await press(page, 'p');
  return keysIn((await hear(page, /.* on .*/))[0]);
}

/** Waits for Fred to finish, and returns the colours that he named and any keys that he gave. */
async function listen(page) {
  const [, colours, keys = ''] = await hear(page, /Your turn[^.]*\.\s*([^.]+)\.(.*)/);
  return { colours: colours.toLowerCase().split(', '), keys: keysIn(keys) };
}

async function repeat(page, knownKeys) {
  const { colours, keys } = await listen(page);
  await press(page, ...colours.map((colour) => ({ ...knownKeys, ...keys })[colour].toLowerCase()));
}

async function slip(page, keys) {
  const { colours } = await listen(page);
  await press(
    page,
    Object.entries(keys)
      .find(([pad]) => pad !== colours[0])[1]
      .toLowerCase(),
  );
}

async function tabTo(page, name) {
  const target = page.getByRole('button', { name, exact: true });
  while (!(await target.evaluate((button) => button === document.activeElement))) await press(page, 'Tab');
  await press(page, 'Enter');
}

async function openSpeaking(page, ...choices) {
  await openGame(page, '/fred');
  await expect(gameArea(page)).toHaveAccessibleDescription(/Enter: Start.* T: Speak the sequence/);
  await press(page, 't');
  await hear(page, /Speak the sequence: on/);
  for (const choice of choices) await tabTo(page, choice);
}

/** Enter waits out the first moment after a slip, so a player presses it until Fred answers. */
async function playAgain(page) {
  await expect(async () => {
    if (!/Here comes Fred|Your turn/.test(await liveRegion(page).textContent())) await press(page, 'Enter');
    expect(await liveRegion(page).textContent()).toMatch(/Here comes Fred|Your turn/);
  }).toPass();
}

test('sets a record, then breaks it', async ({ page }) => {
  await openSpeaking(page);
  const keys = await askForKeys(page);
  await press(page, 'Enter');
  for (let round = 0; round < 2; round++) await repeat(page, keys);
  await slip(page, keys);
  await hear(page, /It was \w+\. Game over\. You repeated 2 steps: a new record!/);

  await playAgain(page);
  for (let round = 0; round < 4; round++) await repeat(page, keys);
  await slip(page, keys);
  await hear(page, /You repeated 4 steps: a new record!/);
  await page.reload();
  await expect(page.getByText('Best: 4')).toBeVisible();
});

test('follows sixteen pads round the tray in Insane', async ({ page }) => {
  await openSpeaking(page, 'Hard', 'Insane');
  await press(page, 'Enter');
  for (let round = 0; round < 3; round++) await repeat(page, {});
  await listen(page);
  await press(page, 'i');
  await hear(page, /Your turn\. Length 4, 0 pressed\. 3 cheats and 1 life left/);
});

test('names the guests at a party, and hears who won', async ({ page }) => {
  await openSpeaking(page, 'Party', 'Players');
  await expect(page.getByRole('textbox', { name: 'Player 1' })).toBeFocused();
  await page.keyboard.type('Ann');
  await press(page, 'Tab');
  await page.keyboard.type('Bo\n');
  await expect(gameArea(page)).toBeFocused();

  const keys = await askForKeys(page);
  await press(page, 'Enter');
  await slip(page, keys);
  await hear(page, /Ann repeated 0\. Bo, press Play/);
  await playAgain(page);
  await repeat(page, keys);
  await slip(page, keys);
  await hear(page, /Game over\. Bo wins/);
  await expect(page.getByRole('listitem')).toHaveText(['1 Bo repeated 1', '2 Ann repeated 0']);
});

test('fights a duel with the arrows', async ({ page }) => {
  await openSpeaking(page, 'Duel');
  await press(page, 'Enter', 'ArrowRight');
  expect(await cursorName(page)).toBe('Green');
  await press(page, 'Enter');
  await hear(page, /Player 2, repeat 1 step, then add one\.\s*The new step is green/);
  await press(page, 'Enter');
  await hear(page, /Green, 1 of 1\. Now add one/);
  await press(page, 'ArrowDown', 'Enter', 'Enter');
  await hear(page, /It was green\. Game over\. Player 2 wins/);
});

import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { readWordings } from '../../../tooling/catalogues.ts';
import { expectNothingCutOff } from './fit.ts';
import { expect, expectAccessible, PHONE, press, test } from './fixtures.ts';
import { button } from './players.ts';
import { catalogue, pages } from './site.ts';
import { test as hosted } from './staticHost.ts';

const area = (page) => page.getByRole('application');
const cursor = async (page) =>
  page.locator(`[id="${await area(page).getAttribute('aria-activedescendant')}"]`);

/** Gives a function from a package's English message to the language's. */
async function wordsIn(language) {
  const wordings = await readWordings(language);
  return (part, english) =>
    wordings.find((each) => each.part === part && each.english === english).translation || english;
}

/** By the router, which is far quicker than a load. */
async function* everyPage(page) {
  const heading = page.locator('h1:focus, [role=application]:focus');
  await page.goto('/404.html');
  for (const { path } of pages) {
    const before = await heading.elementHandle();
    await page.evaluate((to) => history.pushState(null, '', to), path);
    await before.waitForElementState('hidden');
    await expect(heading).toBeVisible();
    yield path;
  }
}

hosted.describe('in a Spanish browser', () => {
  hosted.use({ locale: 'es-MX', serviceWorkers: 'allow', expectedErrors: /Failed to load resource/ });

  hosted(
    'Settings beats the browser and a link beats both, and a game goes on in any, offline too',
    async ({ page, host }) => {
      const fetched = [];
      page.on('request', (request) =>
        fetched.push(...(/words-\w+\/(.+)\.json/.exec(request.url())?.slice(1) ?? [])),
      );
      async function expectGameIn(language, address) {
        const say = await wordsIn(language);
        await page.goto(`${host.url}/${address}`);
        await expect(area(page)).toBeFocused();
        await expect(area(page)).toHaveAccessibleName(say('ui', 'Game'));
        await expect(page.getByRole('grid')).toHaveAccessibleName(say('weathervane', 'Village'));
        await expect(page.locator('html')).toHaveAttribute('lang', language);
        await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
      }
      const moves = page.locator('.stat b').first();

      await expectGameIn('es', 'weathervane');
      expect(fetched.toSorted()).toEqual(['es/site', 'es/weathervane']);
      await press(page, 'Enter');
      await expect(moves).toHaveText('1');

      await page.goto(`${host.url}/settings`);
      await page.locator('details:has([lang=de]) summary').click();
      await page.getByRole('button', { name: 'Deutsch' }).click();
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
      await expectGameIn('ar', 'weathervane?lang=ar');
      await expect(moves).toHaveText('1');

      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await expectGameIn('de', 'weathervane');
      // The service worker's mark that it has all of a language, even for games that were never opened.
      await expect
        .poll(() =>
          page.evaluate(async (mark) => Boolean(await caches.match(mark)), `${host.url}/language/de`),
        )
        .toBe(true);
      host.stop();
      await expectGameIn('de', 'weathervane');
      await expect(moves).toHaveText('1');
      await page.goto(`${host.url}/island`);
      await expect(page.getByRole('grid')).toHaveAccessibleName((await wordsIn('de'))('island', 'Plots'));
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    },
  );

  hosted('a language is stored whole as soon as any of its words are asked for', async ({ page, host }) => {
    await page.goto(`${host.url}/settings`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const folder = await page.locator('link[rel=x-words]').evaluate(({ href }) => href);
    await page.evaluate((address) => fetch(address), `${folder}fr/site.json`);
    await expect
      .poll(() => page.evaluate(async (file) => Boolean(await caches.match(file)), `${folder}fr/island.json`))
      .toBe(true);
  });
});

test.describe('in a pseudo-language a third longer', () => {
  test.use({ ...PHONE, locale: 'de', reducedMotion: 'reduce' });

  const longer = (text) =>
    text.replace(/\p{L}+/gu, (word) => word + word.slice(0, Math.ceil(word.length / 3)));
  const stretched = (message) =>
    message.map((token) => {
      if (typeof token === 'string') return longer(token);
      const [name, kind, cases] = token;
      if (typeof cases !== 'object') return token;
      const entries = Object.entries(cases).map(([key, inner]) => [
        key,
        Array.isArray(inner) ? stretched(inner) : inner,
      ]);
      return [name, kind, Object.fromEntries(entries)];
    });

  test('nothing is cut off at 360 px on any page, menu or Help', async ({ page }) => {
    const english = new Map((await readWordings('en')).map((each) => [each.id, each.english]));
    await page.route('**/words-*/de/*.json', async (route) => {
      const ids = Object.keys(await (await route.fetch()).json());
      const messages = ids.map((id) => [id, stretched(compileMessageOrThrow(english.get(id)))]);
      await route.fulfill({ json: Object.fromEntries(messages) });
    });

    for await (const path of everyPage(page)) {
      await expectNothingCutOff(page, path);
      if (!catalogue.some(({ id }) => path === `/${id}`)) continue;
      // By key, as a click so soon after the last game's would be taken for half of a double tap.
      await page.getByRole('button', { name: longer('Menu'), exact: true }).press('Enter');
      await page.locator('dialog .menu .button').first().waitFor();
      await expectNothingCutOff(page, `The menu of ${path}`);
      await press(page, 'Escape');
      await area(page).press('?');
      await page.locator('dialog .prose > *').first().waitFor();
      await expectNothingCutOff(page, `Help of ${path}`);
      await press(page, 'Escape');
    }
  });
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar', reducedMotion: 'reduce' });

  test('a printed seed keeps its order', async ({ page }) => {
    await page.goto('/print?game=queener&seed=4-B');
    await expect(page.locator('.sheet-heading').first()).toContainText('\u20684-B\u2069');
  });

  test('a booklet’s count of puzzles stays with its noun', async ({ page }) => {
    const say = await wordsIn('ar');
    await page.goto('/pack');
    await button(page, say('gemology', 'Looking ahead')).click();
    // By key, as a second click so soon could be taken for half of a double tap.
    await button(page, say('web', 'Print')).press('Enter');
    await expect(page.locator('.sheet-heading').first()).toContainText(/\u2068\d+ \p{sc=Arabic}+\u2069/u);
  });

  test('every page passes axe, and the right arrow goes right on every board', async ({ page }) => {
    for await (const path of everyPage(page)) {
      await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
      await expectAccessible(page, ['light']);
      if (!catalogue.some(({ id }) => path === `/${id}`)) continue;
      await area(page).press('Home');
      const { x } = await (await cursor(page)).boundingBox();
      await press(page, 'ArrowRight');
      await expect.poll(async () => (await (await cursor(page)).boundingBox()).x, path).toBeGreaterThan(x);
    }
  });
});

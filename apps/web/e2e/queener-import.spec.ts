import { parseBoard } from '../../../packages/queener/src/rules/board.ts';
import { asJpeg, asPng, drawBoard } from '../../../packages/queener/src/rules/testing/pictures.ts';
import { expect, expectAccessible, gameArea, openGame, press } from './fixtures.ts';
import { test } from './staticHost.ts';
import { forgetEverything } from './stored.ts';

const TEXT = 'AAAAAA-BBAAAA-BCCDDD-BDDDEE-BDDDEE-FFFDDD';
const drawn = (look) => drawBoard(parseBoard(TEXT), look);
const cell = (page, row, column) => page.getByRole('gridcell', { name: `Row ${row}, column ${column},` });

async function expectBoard(page, text) {
  const regions = [...text.replaceAll('-', '')];
  await expect(page.getByRole('gridcell')).toHaveCount(regions.length);
  const names = await page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
  expect(names.map((name) => /region (\w)/.exec(name)[1])).toEqual(regions);
}

/** Pastes wherever the focus is. */
const paste = (page, { picture, ...texts }) =>
  page.evaluate(
    ([bytes, forms]) => {
      const clipboardData = new DataTransfer();
      for (const [kind, text] of Object.entries(forms)) clipboardData.setData(`text/${kind}`, text);
      if (bytes)
        clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.png', { type: 'image/png' }));
      document.activeElement.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    [picture && [...picture], texts],
  );

test('a pasted screenshot brings its marks along, and text wins over a picture', async ({ page }) => {
  await openGame(page, '/queener');
  await paste(page, { picture: asPng(drawn({ queens: [4], crosses: [35] })) });
  await expectBoard(page, TEXT);
  await expect(cell(page, 1, 5)).toHaveAccessibleName(/queen/);
  await expect(cell(page, 6, 6)).toHaveAccessibleName(/crossed out/);

  await paste(page, { picture: asPng(drawn()), plain: 'a\ta\tb\tb\na\ta\tb\tb\nc\tc\td\td\nc\tc\td\td\n' });
  await expectBoard(page, 'AABB-AABB-CCDD-CCDD');

  const html = [...TEXT.replaceAll('-', '')]
    .map((letter) => `<div class="cell-color-${letter}"></div>`)
    .join('');
  await paste(page, { html });
  await expectBoard(page, TEXT);
});

test('the dialog takes a picture pasted or chosen, and names what is wrong with one', async ({ page }) => {
  await openGame(page, '/queener');
  await press(page, 'i');
  await expect(page.getByRole('textbox')).toBeFocused();
  await paste(page, { picture: asPng(drawn({ left: 400, width: 200 })) });
  await expect(page.getByRole('alert')).toHaveText(/^No board found in the picture/);
  await expectAccessible(page);

  const choose = (buffer) =>
    page.getByLabel('Choose a screenshot').setInputFiles({ name: 'shot', mimeType: 'image/jpeg', buffer });
  await choose(asPng(drawn()).fill(32, 18, 19).fill(32, 22, 23));
  await expect(page.getByRole('alert')).toHaveText(/over 40 megapixels/);
  await choose(asJpeg(drawn(), 60));
  await expectBoard(page, TEXT);
  await expect(gameArea(page)).toBeFocused();
});

test('a doubtful picture and an unfinished link open the editor, and a daily link the daily', async ({
  page,
}) => {
  await openGame(page, '/queener');
  await paste(page, {
    picture: asPng(drawn({ heavy: 1, tints: { 20: [160, 200, 140] }, queens: [4], crosses: [35] })),
  });
  await expect(page).toHaveURL(`/queener/editor?board=${TEXT}&doubt=20&queens=4&crosses=35`);
  await expect(cell(page, 4, 3)).toHaveAccessibleName(/doubtful/);
  await expect(gameArea(page)).toBeFocused();
  await press(page, ',', 'p');
  await expect(cell(page, 1, 5)).toHaveAccessibleName(/queen/);
  await expect(cell(page, 6, 6)).toHaveAccessibleName(/crossed out/);
  await expect(gameArea(page)).toBeFocused();
  await press(page, 'x');
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/crossed out/);
  await page.goBack();
  await page.getByRole('button', { name: 'Try it' }).click();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/crossed out/);

  await openGame(page, '/queener');
  await paste(page, { plain: 'https://example.org/queener?daily=2026-01-05' });
  await expect(page).toHaveURL('/queener?daily=2026-01-05');
  await expect(page.getByRole('gridcell')).toHaveCount(49);
  await paste(page, { plain: 'https://example.org/queener/editor?board=AABB-AABB-CC..-CC..' });
  await expect(cell(page, 4, 4)).toHaveAccessibleName(/unpainted/);
});

test('a screenshot of Queener itself is read back', async ({ page }) => {
  await openGame(page, `/queener?board=${TEXT}`);
  await press(page, 'x');
  const picture = await page.screenshot({ animations: 'disabled' });
  await forgetEverything(page);
  await openGame(page, '/queener');
  await paste(page, { picture });
  await expectBoard(page, TEXT);
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/crossed out/);
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a picture sent to the share target is opened with the host gone, and not kept', async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.evaluate(
      async (bytes) => {
        const { href } = document.querySelector('link[rel=manifest]');
        const { action, method, enctype, params } = (await (await fetch(href)).json()).share_target;
        const form = Object.assign(document.createElement('form'), {
          action: new URL(action, href),
          method,
          enctype,
        });
        const shared = new DataTransfer();
        shared.items.add(new File([Uint8Array.from(bytes)], 'shot.png', { type: 'image/png' }));
        const field = Object.assign(document.createElement('input'), {
          type: 'file',
          name: params.files[0].name,
        });
        field.files = shared.files;
        form.append(field);
        document.body.appendChild(form).submit();
      },
      [...asPng(drawn())],
    );
    await expectBoard(page, TEXT);
    await expect(page).toHaveURL(`${host.url}/queener`);
    expect(await page.evaluate(() => caches.has('shared with parlour'))).toBe(false);
  });
});

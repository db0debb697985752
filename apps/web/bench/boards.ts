import * as gemology from '@parlour/gemology/library';
import { builtUpIsland } from '@parlour/island/bench';
import { formatBoard, generate } from '@parlour/weathervane/library';
import type { Page } from '@playwright/test';

/** Opens a board of so many cells. The page goes there by itself, as some links are too long for a request. */
export async function openBoard(
  page: Page,
  url: string,
  query: Record<string, string>,
  cells: number,
): Promise<void> {
  await page.goto(url);
  await page.getByRole('application').waitFor();
  await page.evaluate((search) => history.pushState(null, '', search), `?${new URLSearchParams(query)}`);
  await page.locator(`[role=application]:focus #cell-${cells - 1}`).waitFor();
}

export interface Subject {
  name: string;
  open(page: Page, site: string): Promise<void>;
  /** Pressed round and round: cursor moves, moves and undos. */
  keys: string[];
  /** What one round of them announces, if they still make the moves that they are meant to. */
  says?: RegExp;
}

const queenerRows = Array.from({ length: 20 }, (_, row) => String.fromCharCode(65 + row).repeat(20));

/** While anything moves, a key must wait for the next frame to begin. The square shows what that costs any page. */
const BARE_FIELD = `<input><div></div><style>
  @keyframes spin { to { rotate: 1turn } }
  @media (prefers-reduced-motion: no-preference) {
    div { width: 20px; height: 20px; background: teal; animation: spin 1s infinite }
  }
</style>`;

export const bareField: Subject = {
  name: 'A bare text field',
  async open(page) {
    await page.goto(`data:text/html,${encodeURIComponent(BARE_FIELD)}`);
    await page.getByRole('textbox').focus();
  },
  keys: ['a', 'Backspace'],
};

export const largestBoards: Subject[] = [
  {
    name: 'Weathervane, 24 vanes',
    open: (page, site) =>
      openBoard(
        page,
        `${site}/weathervane`,
        { board: formatBoard(generate({ size: 24, difficulty: 'hard', seed: 1 })) },
        24,
      ),
    keys: ['Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'u', 'ArrowUp', 'ArrowLeft'],
    says: /^Vane 1 .*Vane 2 .*Vane 10 .*Undone: Vane 10 /,
  },
  {
    name: 'Queener, 20×20',
    open: (page, site) => openBoard(page, `${site}/queener`, { board: queenerRows.join('-') }, 400),
    keys: ['q', 'u', 'ArrowRight', 'x', 'ArrowDown', 'x', 'u', 'u', 'ArrowUp', 'ArrowLeft'],
    says: /^Queen on .*Undone: queen.*Crossed out row 1.*Crossed out row 2.*Undone.*row 2.*Undone.*row 1/,
  },
  {
    name: 'Gemology, 144 gems',
    open: (page, site) =>
      openBoard(
        page,
        `${site}/gemology`,
        { board: gemology.generate({ size: 144, seed: 21 }).board, swaps: '200' },
        144,
      ),
    // On this table, the swap in the corner makes a match.
    keys: ['Shift+ArrowUp', 'u', 'Enter', 'ArrowDown', 'Enter', 'u', 'ArrowRight', 'ArrowLeft'],
    says: /^Swapped.*matched.*Undone.*selected.*Swapped.*matched.*Undone/,
  },
  {
    name: 'Fred, 16 pads',
    async open(page, site) {
      await page.goto(`${site}/fred`);
      for (const name of ['Hard', 'Duel', 'Play!']) await page.getByRole('button', { name }).click();
    },
    keys: ['q', 'ArrowRight', 'q', 'ArrowLeft'],
    says: /Orange, \d+ of \d+/,
  },
  {
    name: 'Island, 24×24 built up',
    open: (page, site) =>
      openBoard(page, `${site}/island`, { board: JSON.stringify(builtUpIsland(100, 'usual')) }, 576),
    keys: ['x', 'ArrowRight', 'x', 'u', 'u', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
    says: /Demolished Warehouse.*Demolished Fishery.*Undone: demolishing at 2,1.*Undone: demolishing at 1,1/,
  },
];

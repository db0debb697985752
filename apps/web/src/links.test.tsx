import { linkQuery } from '@parlour/play';
import { openGame } from '@parlour/ui/testing';
import { screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { catalogue } from './catalogue.ts';

const heading = () => screen.getByRole('banner').textContent;

describe.each(catalogue)('a link to $title', async ({ id, pages }) => {
  const { default: Page } = await pages[0].load();
  const { puzzle } = Page.view;
  const fields = puzzle.write((await puzzle.levels())[2]);
  const [query, released] = [linkQuery(fields), String(new URLSearchParams(fields))];

  test('opens the same puzzle when it is decorated or escaped, with a check or without', async () => {
    await openGame(Page, `/${id}`);
    const first = heading();
    await openGame(Page, `/${id}?${query}`);
    const linked = heading();
    expect(linked).not.toBe(first);
    for (const arrived of [
      `${query}…`,
      encodeURIComponent(query),
      `${released}"`,
      encodeURIComponent(released),
    ]) {
      await openGame(Page, `/${id}?${arrived}`);
      expect([heading(), screen.queryByRole('alert')]).toEqual([linked, null]);
    }
  });

  test('says that it is damaged when it is cut', async () => {
    for (const arrived of [query.slice(0, -1), query.slice(0, 9)]) {
      await openGame(Page, `/${id}?${arrived}`);
      expect(screen.getByRole('alert')).toHaveTextContent('The link is damaged or cut short.');
    }
  });
});

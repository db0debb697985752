import { openGame, press, spoken, stats, storedTexts } from '@parlour/ui/testing';
import { loadGame } from '@parlour/ui';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { catalogue } from './catalogue.ts';

const open = async (id, query = '') =>
  openGame(await loadGame(catalogue.find((game) => game.id === id)), `/${id}${query}`);
const play = async (...keys) => {
  for (const key of keys) await act(async () => press(key));
};
const step = () => screen.getByRole('region', { name: 'Guide' }).textContent;
const offer = () => screen.queryByRole('button', { name: 'Show me how to play' });

test.each(catalogue)('$title has a guide of three to five short sentences', async (game) => {
  const { steps } = (await (await loadGame(game)).view.guide()).guide;
  expect([3, 4, 5]).toContain(steps.length);
  for (const { say } of steps) expect(say).toMatch(/^[^.]{10,70}\.$/);
});

test('it is offered until the first move, and Help still has it', async () => {
  await open('weathervane', '?level=two-cogs');
  await screen.findByText('Two Cogs');
  await open('weathervane');
  expect(offer()).toBeVisible();
  await play('Enter');
  expect(offer()).toBeNull();
  await open('weathervane');
  expect(offer()).toBeNull();
  await play('?');
  fireEvent.click(offer());
  await screen.findByRole('region', { name: 'Guide' });
  expect(location.search).toBe('?guide');
});

test('a move that was not asked for is taken back, and the guide can be played again', async () => {
  await open('queener', '?guide');
  await play('ArrowDown', 'Enter');
  expect(spoken()).toMatch(/^Not that one, so it was taken back.\s+Step 1 of 5/);
  await play('Enter', 'v');
  expect([step(), spoken()]).toEqual([
    expect.stringMatching(/^Step 2/),
    'That can wait until after the guide.',
  ]);
  await play('r');
  expect(step()).toMatch(/^Step 1/);
});

test('it stores nothing, and gives back the puzzle that it was opened from', async () => {
  const link = `?${new URLSearchParams({ board: '{"start":[1,2],"links":[[],[]],"target":0}' })}`;
  await open('weathervane', link);
  await play('Enter');
  const before = storedTexts();
  await play({ key: 'G', shiftKey: true });
  await screen.findByRole('region', { name: 'Guide' });
  await play('Enter', 'Enter', 'Enter');
  expect([step(), storedTexts()]).toEqual([expect.stringMatching(/^That is all/), before]);
  await play('Enter');
  await screen.findByText('Moves:');
  expect([location.search, stats()[0], storedTexts()]).toEqual([link, 'Moves: 1', before]);
});

test('a star that the release stored for a level since replaced is still listed and counted', async () => {
  const { default: released } = await import('./settings/samples/export.v1.json');
  const progress = structuredClone(released.records['weathervane:progress']);
  // The sample's own level is still offered.
  progress.data['level:bell-rope'] = progress.data['level:two-cogs'];
  localStorage.setItem('parlour:weathervane:progress', JSON.stringify(progress));
  await open('weathervane', '?level=town-crier');
  expect(screen.getByText('Town Crier')).toBeVisible();
  await play('l');
  const list = within(await screen.findByRole('list', { name: 'All levels' }));
  expect(list.getAllByRole('button', { name: /perfect|Retired/ }).map((row) => row.textContent)).toEqual([
    expect.stringMatching(/Two Cogs.*perfect/),
    expect.stringMatching(/Bell Rope Retired.*perfect/),
  ]);
  const { card } = await catalogue.find(({ id }) => id === 'weathervane').card();
  expect(card.describeProgress(progress.data)).toBe('2 of 44 levels solved');
});

import { deflateSync, inflateSync } from 'node:zlib';
import { coversOf, storedKeys } from '@parlour/play/storage';
import { SiteContext } from '@parlour/ui';
import { cellNames, chooseFromMenu, openGame, press, stats, reload, storedText } from '@parlour/ui/testing';
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { catalogue } from '../catalogue.ts';
import ContinuePage from './ContinuePage.tsx';

const site = { games: catalogue, pages: [] };

async function play(game, keys, address = `/${game}`) {
  const { default: Page } = await catalogue.find(({ id }) => id === game).pages[0].load();
  await openGame(
    () => (
      <SiteContext value={site}>
        <Page />
      </SiteContext>
    ),
    address,
  );
  press(...keys);
}

async function send() {
  await chooseFromMenu('Continue elsewhere');
  const { hash } = new URL((await screen.findByRole('textbox', { name: 'Link' })).value);
  cleanup();
  return hash.slice(1);
}

function follow(packed) {
  cleanup();
  history.replaceState(null, '', `/continue#${packed}`);
  render(<ContinuePage />);
}

async function arrive(game, packed) {
  follow(packed);
  await waitFor(() => expect(location.pathname).toBe(`/${game}`));
  await play(game, []);
}

const timelines = (game) =>
  coversOf(game).map(({ slot }) => JSON.parse(storedText(`${game}:puzzle:${slot}`)).data.timeline);

test.each([
  ['weathervane', ['Enter']],
  ['queener', ['ArrowRight', 'x']],
  [
    'gemology',
    ['ArrowRight', 'ArrowDown', { key: 'ArrowLeft', shiftKey: true }, { key: 'ArrowRight', shiftKey: true }],
  ],
  ['fred', ['Enter']],
  ['island', ['1', 'ArrowUp', 'Enter']],
])('%s arrives on an empty device as it was kept', async (game, keys) => {
  await play(game, keys);
  const packed = await send();
  const sent = timelines(game);
  expect(sent).toHaveLength(1);
  await reload('another');
  follow(`${packed}).`);
  await waitFor(() => expect(location.pathname).toBe(`/${game}`));
  expect(timelines(game)).toEqual(sent);
});

test('a game begun in a race arrives as one on its puzzle', async () => {
  await play('queener', ['ArrowRight', 'x']);
  const [board, [{ slot }]] = [cellNames(), coversOf('queener')];
  cleanup();
  const [kept, place] = [storedText(`queener:puzzle:${slot}`), storedText('queener:place')];
  localStorage.setItem('parlour:queener:puzzle:race:1:5', kept);
  localStorage.setItem('parlour:queener:place', place.replaceAll(slot, 'race:1:5'));
  await reload('racer');
  await play('queener', []);
  const packed = await send();
  await reload('another');
  await arrive('queener', packed);
  expect(cellNames()).toEqual(board);
  expect(coversOf('queener')).toMatchObject([{ slot }]);
});

test('a link with a move undone does not put the game here back', async () => {
  await play('queener', ['x', 'ArrowRight', 'x', 'u']);
  const packed = await send();
  await play('queener', ['y']);
  const board = cellNames();
  follow(packed);
  expect(await screen.findByRole('alert')).toHaveTextContent('already further on');
  await play('queener', []);
  expect(cellNames()).toEqual(board);
});

test('a device that is further on says so, and another game on the puzzle is kept too', async () => {
  await play('queener', ['x']);
  const packed = await send();
  await play('queener', ['ArrowRight', 'x']);
  follow(packed);
  expect(await screen.findByRole('alert')).toHaveTextContent('already further on');
  expect(timelines('queener').map(({ rounds }) => rounds[0].moves.length)).toEqual([2]);

  await reload('another');
  await play('queener', ['ArrowDown', 'x']);
  follow(packed);
  expect(await screen.findByRole('alert')).toHaveTextContent('bring back the other');
  expect(JSON.parse(storedText('queener:puzzle:level:garden-gate')).data.others).toHaveLength(1);
});

const repacked = (packed, from, to) =>
  deflateSync(String(inflateSync(Buffer.from(packed, 'base64url'))).replace(from, to)).toString('base64url');

test('help taken on either device stays taken', async () => {
  await play('weathervane', ['Enter']);
  const packed = await send();
  await arrive('weathervane', repacked(packed, '"hinted":false', '"hinted":true'));
  await arrive('weathervane', packed);
  expect(stats()).toContain('Moves: 1');
  expect(timelines('weathervane').map(({ rounds }) => rounds[0].ledger.hinted)).toEqual([true]);
});

test.each([
  ['cut short', (packed) => packed.slice(0, -4)],
  ['is damaged', (packed) => repacked(packed, '"played":1', '"played":9')],
  ['damaged or', (packed) => repacked(packed, '"level:', '"level:other')],
  ['newer version', (packed) => repacked(packed, '"version":2', '"version":3')],
  ['does not have', (packed) => repacked(packed, 'weathervane', 'chess')],
  ['over 1 MB', (packed) => repacked(packed, '[', `[${' '.repeat(1_000_000)}`)],
  ['over 30,000', (packed) => packed.padEnd(30_001, 'A')],
])('a link refused as “%s” changes nothing', async (cause, spoil) => {
  await play('weathervane', ['Enter']);
  const packed = await send();
  await reload('another');
  follow(spoil(packed));
  expect(await screen.findByRole('alert')).toHaveTextContent(cause);
  expect(storedKeys()).toEqual([]);
});

import { cellNames, playAtRandom, stats } from '@parlour/ui/testing';
import { expect, test } from 'vitest';
import DesignerPage from './designer/DesignerPage.tsx';
import GemologyPage from './GemologyPage.tsx';
import { openDesigner, openTable, shift } from './testing/page.tsx';

const WAYS = ['Up', 'Down', 'Left', 'Right'];
// Leaning towards the foot and the left keeps the cursor among the gems.
const MOVES = [...WAYS, 'Down', 'Left'].map((way) => `Arrow${way}`);
const SWAPS = [...WAYS, ...WAYS].map(shift);

/** A selection is not saved, and need not be. */
const look = () => [...stats(), ...cellNames().map((name) => name.replace(', selected', ''))];

async function countPositions(Page, keys, presses) {
  const positions = new Set();
  for await (const { live, reloaded } of playAtRandom(Page, { keys, presses, reloadEvery: 100, look })) {
    expect(reloaded).toEqual(live);
    positions.add(live.join());
  }
  return positions.size;
}

test('2,000 random keys play without an error, and every reload shows the live game', async () => {
  await openTable('?board=DEOQRS-TDEOQR-DSTDEO-QRSTDE-OQRSTD&swaps=12');
  const keys = [...MOVES, ...SWAPS, 'Enter', 'Enter', 'u', 'u', 'y', 'r', 'k'];
  expect(await countPositions(GemologyPage, keys, 2000)).toBeGreaterThan(10);
}, 300_000);

test('1,000 random keys edit without an error, and every reload shows the live layout', async () => {
  await openDesigner('?board=RE-ER-RE');
  const keys = [...MOVES, 'ArrowRight', ...'012345uuyfnp', 'e', 'Enter'];
  expect(await countPositions(DesignerPage, keys, 1000)).toBeGreaterThan(5);
}, 300_000);

import { addPlayer, openPlayer } from '@parlour/play/storage';
import { playerRecord, syncRecord } from '@parlour/protocol/records';
import { reload } from '@parlour/ui/testing';
import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Devices } from './Devices.tsx';
import LinkPage from './LinkPage.tsx';

vi.mock('./schedule.ts', async (original) => ({
  ...(await original()),
  beginSyncing: async () => {},
  syncNow: async () => {},
}));

const ADA = { name: 'Ada', id: '1', token: 'first' };
const device = (id) => ({ id, browser: 'Firefox', system: null, addedAt: 0, isThis: id === '1' });
const REPLIES = {
  'GET links/7KQ2M9XD': { name: 'Ada', isYou: true },
  'POST links/7KQ2M9XD': { ...ADA, token: 'second' },
  'GET me/devices': { devices: [device('1'), device('2')] },
};

beforeEach(async () => {
  await reload();
  playerRecord.write(ADA);
  location.hash = '7KQ2M9XD';
  vi.stubGlobal('fetch', async (address, { method }) =>
    method === 'DELETE'
      ? new Response(null, { status: 204 })
      : Response.json(REPLIES[`${method} ${address.split('api/')[1]}`]),
  );
});

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['that made the link keeps its token', { token: ADA.token, cursor: '' }, 'first'],
  ['with a copied token gets one of its own', null, 'second'],
])('a device %s, and the focus goes on to Play', async (_, link, token) => {
  syncRecord.write(link);
  render(<LinkPage />);
  fireEvent.click(await screen.findByRole('button', { name: 'Link this device' }));
  expect(await screen.findByRole('link', { name: 'Play' })).toBe(document.activeElement);
  expect(playerRecord.read().token).toBe(token);
});

test('on a shared device, a link shows whose games it would join', async () => {
  await openPlayer('/', () => {});
  addPlayer('Bo', 'Cy');
  render(<LinkPage />);
  const players = within(await screen.findByRole('group', { name: 'Who is playing' }));
  expect(players.getByRole('button', { pressed: true }).textContent).toBe('Cy');
});

test.each(['Unlink', 'Sign out'])('after %s, the focus is still on the card', async (name) => {
  syncRecord.write({ token: ADA.token, cursor: '' });
  render(<Devices />);
  fireEvent.click(await screen.findByRole('button', { name }));
  fireEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name }));
  await waitFor(() => expect(document.activeElement.textContent).toBe('Link a device'));
});

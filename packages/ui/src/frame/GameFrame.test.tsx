import { cursorActions } from '@parlour/play/ecs';
import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useActions } from 'koota/react';
import { useLayoutEffect } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import {
  announce,
  Cell,
  changeSettings,
  CommandButton,
  GameFrame,
  GameWorld,
  Grid,
  settings,
} from '../index.ts';
import { cursorName, gameArea, openGame, press, spoken } from '../testing/index.tsx';

const keymap = {
  id: 'test',
  title: 'Test',
  bindings: [
    { id: 'act', label: 'Act', keys: ['Enter'] },
    { id: 'dig', label: 'Dig', keys: ['d'] },
    { id: 'pad', label: 'Pad', keys: ['@KeyQ'] },
  ],
};
const handlers = { act: vi.fn(() => announce('Acted.')), dig: vi.fn(), pad: vi.fn(), undo: vi.fn() };

function Board() {
  const { shapeGrid } = useActions(cursorActions);
  useLayoutEffect(() => shapeGrid(2, 4), [shapeGrid]);
  const cells = ['A', 'B', 'C', 'D'].map((label, index) => <Cell key={label} index={index} label={label} />);
  const controls = <CommandButton command="act">Act</CommandButton>;
  return (
    <GameFrame
      title="Test"
      keymap={keymap}
      handlers={handlers}
      help="The rules."
      stats={null}
      controls={controls}
    >
      <Grid label="Board" cells={cells} />
      <input aria-label="Name" />
    </GameFrame>
  );
}

const open = () =>
  openGame(() => (
    <GameWorld>
      <Board />
    </GameWorld>
  ));
const isPrevented = (key) => !fireEvent.keyDown(gameArea(), key);

beforeEach(() => void vi.clearAllMocks());

test('the cursor’s cell is the active descendant, and arrows stop at the edges', async () => {
  await open();
  press('ArrowUp', 'ArrowRight', 'ArrowRight', { key: 'ArrowDown', repeat: true });
  expect([cursorName(), screen.getByRole('gridcell', { current: true }).id]).toEqual(['D', 'cell-3']);
  press('Home');
  expect(cursorName()).toBe('C');
});

test('keys in a field, held keys and unbound chords do nothing', async () => {
  await open();
  await userEvent.type(screen.getByLabelText('Name'), 'd{Enter}');
  press(
    { key: 'Enter', repeat: true },
    { key: 'Enter', altKey: true },
    { key: 'd', ctrlKey: true },
    { key: 'd', metaKey: true },
  );
  expect(screen.getByLabelText('Name')).toHaveValue('d');
  expect([handlers.act.mock.calls, handlers.dig.mock.calls]).toEqual([[], []]);
});

test('only the keys that it handles are kept from the browser', async () => {
  await open();
  const keys = [
    { key: 'Enter' },
    { key: 'z', ctrlKey: true },
    { key: 'Tab' },
    { key: 'r', ctrlKey: true },
    { key: 'h' },
    { key: 'F5' },
  ];
  expect(keys.map(isPrevented)).toEqual([true, true, false, false, false, false]);
});

test('a game’s key wins over a shared one, with Caps Lock, by place, and on a Cyrillic layout', async () => {
  await open();
  press('D', { key: 'в', code: 'KeyD' }, { key: 'a', code: 'KeyQ' });
  expect([handlers.dig.mock.calls.length, handlers.pad.mock.calls.length, settings.read().theme]).toEqual([
    2,
    1,
    'system',
  ]);
});

test('focus returns after a click on a cell or a control', async () => {
  await open();
  await userEvent.click(screen.getByRole('button', { name: 'Act' }));
  expect(gameArea()).toHaveFocus();
  await userEvent.tab();
  await userEvent.click(screen.getByRole('gridcell', { name: 'C' }));
  expect([document.activeElement, cursorName()]).toEqual([gameArea(), 'C']);
});

test('the same words twice change the live region twice', async () => {
  await open();
  press('Enter');
  const once = screen.getByRole('status').textContent;
  press('Enter');
  expect(screen.getByRole('status').textContent).not.toBe(once);
  expect(spoken()).toBe('Acted.');
});

test('cursor moves are spoken only when the setting asks', async () => {
  await open();
  press('ArrowRight');
  expect(spoken()).toBe('');
  act(() => changeSettings({ speakCursor: true }));
  press('ArrowDown');
  expect(spoken()).toBe('D');
});

test('a remapped key acts, and the button and the help sheet show it', async () => {
  changeSettings({ keys: { 'test.act': ['k'] } });
  await open();
  press('Enter', 'k', { key: '?', shiftKey: true });
  expect(handlers.act).toHaveBeenCalledOnce();
  expect(screen.getByRole('button', { name: 'Act' })).toHaveAttribute('aria-keyshortcuts', 'k');
  expect((await screen.findByText('Act', { selector: 'dt' })).nextSibling).toHaveTextContent('K');
});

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
import { cursorName, gameArea, openGame, press, reload, spoken } from '../testing/index.tsx';

const keymap = {
  id: 'test',
  title: 'Test',
  bindings: [
    { id: 'act', label: 'Act', keys: ['Enter'] },
    { id: 'dig', label: 'Dig', keys: ['d'] },
    { id: 'two', label: 'Second', keys: ['2'] },
    { id: 'pad', label: 'Pad', keys: ['@KeyQ'] },
  ],
};
const handlers = {
  act: vi.fn(() => announce('Acted.')),
  dig: vi.fn(),
  pad: vi.fn(),
  two: vi.fn(),
  undo: vi.fn(),
};

function Board() {
  const { shapeGrid } = useActions(cursorActions);
  useLayoutEffect(() => shapeGrid(2, 4), [shapeGrid]);
  const cells = ['A', 'B', 'C', 'D'].map((label, index) => (
    <Cell key={label} index={index} label={label} brief={`Brief ${label}`} />
  ));
  const controls = <CommandButton command="act">Act</CommandButton>;
  return (
    <GameFrame
      title="Test"
      keymap={keymap}
      handlers={handlers}
      help="The rules."
      stats={null}
      boardText={() => [
        { heading: 'Row 1', text: 'A, B.' },
        { heading: 'Row 2', text: 'C, D.' },
      ]}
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
  await reload();
  changeSettings({ keys: { 'test.act': ['k'] } });
  await open();
  press('Enter', 'k', { key: '?', shiftKey: true });
  expect(handlers.act).toHaveBeenCalledOnce();
  expect(screen.getByRole('button', { name: 'Act' })).toHaveAttribute('aria-keyshortcuts', 'k');
  expect(await screen.findByText('Act', { selector: 'li' })).toHaveTextContent('Act: K');
});

test.each([
  ['Thai', { key: '\u0e35', code: 'KeyU' }, 'undo'],
  ['Arabic', { key: '\u0644\u0627', code: 'KeyD' }, 'dig'],
  ['Hebrew', { key: "'", code: 'KeyD' }, 'dig'],
  ['Korean', { key: 'Process', code: 'KeyD' }, 'dig'],
  ['Czech', { key: '\u011b', code: 'Digit2' }, 'two'],
  ['AZERTY', { key: '\u00e9', code: 'Digit2' }, 'two'],
  ['Persian', { key: '\u06f2', code: 'Digit2' }, 'two'],
  ['Dvorak', { key: 'e', code: 'KeyD' }, undefined],
  ['QWERTY with Shift', { key: '@', code: 'Digit2', shiftKey: true }, undefined],
])('on a %s layout, %j runs %s', async (_, key, command) => {
  await open();
  press(key);
  expect(Object.keys(handlers).find((id) => handlers[id].mock.calls.length > 0)).toBe(command);
});

test('an edge is spoken, the region holds one message, and the one on show stays', async () => {
  await open();
  press('Enter', 'ArrowUp');
  expect([spoken(), screen.getByRole('status').childNodes.length]).toEqual(['Top edge.', 1]);
  expect(screen.getByText('Acted.')).toBeVisible();
});

test('the whole board can be read out or browsed, and brief speech renames its cells', async () => {
  await open();
  press({ key: 'W', shiftKey: true });
  expect(spoken()).toBe('Row 1: A, B. Row 2: C, D.');
  press({ key: 'T', shiftKey: true });
  expect(screen.getByRole('heading', { name: 'The board as text' })).toHaveFocus();
  expect(screen.getByRole('heading', { name: 'Row 2' }).nextSibling).toHaveTextContent('C, D.');
  await userEvent.keyboard('{Escape}');
  act(() => changeSettings({ briefSpeech: true }));
  expect([document.activeElement, cursorName()]).toEqual([gameArea(), 'Brief A']);
});

test('Commands runs a command by name, goes to a typed cell, and refuses one off the board', async () => {
  await open();
  await userEvent.keyboard(':di{Enter}');
  expect(handlers.dig).toHaveBeenCalledOnce();
  await userEvent.keyboard('{Control>}k{/Control}2 1{Enter}');
  expect([document.activeElement, cursorName()]).toEqual([gameArea(), 'C']);
  await userEvent.keyboard(':1 3{Enter}');
  expect(screen.getByRole('dialog', { name: 'Commands' })).toHaveTextContent('There is no such cell.');
});

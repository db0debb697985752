import { createRandom } from '@parlour/play';
import { exportBackup, importBackup } from '@parlour/play/backup';
import { coversOf, isUnfinished } from '@parlour/play/storage';
import { cellNames, openGame, press } from '@parlour/ui/testing';
import { act, cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { catalogue } from './catalogue.ts';
import { loadRecordSources } from './settings/sources.ts';

const sources = await loadRecordSources();
const ARROWS = ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
const shifted = (key) => ({ key, shiftKey: true });

// Undo and restart are left out: they take moves away on purpose, and each game's own random play has them.
const KEYS = {
  weathervane: [...ARROWS, 'Enter', 'Enter'],
  queener: [...ARROWS, 'x', 'x', shifted('ArrowRight')],
  gemology: [...ARROWS, ...ARROWS.map(shifted)],
  fred: ['Enter', ' ', 'ArrowRight'],
  island: ['1', '4', 'j', 'j', 'Enter', 'Enter'],
};

/** Each unfinished puzzle's moves, as text that begins the same once more are added. */
function begunIn(game) {
  return coversOf(game)
    .filter(isUnfinished)
    .map(({ slot, id }) => `${id} ${movesOf(game, slot)}`);
}

/** The board, without what its names say of the cursor, the choice in hand and the last hint. */
const look = () =>
  cellNames().map((name) =>
    name
      ?.split(', ')
      .slice(0, /^\d/.test(name) ? 1 : 4)
      .join(),
  );

function movesOf(game, slot) {
  const { timeline } = JSON.parse(localStorage.getItem(`parlour:${game}:puzzle:${slot}`)).data;
  return timeline.rounds.flatMap(({ moves }) => moves.map((move) => `${JSON.stringify(move)};`)).join('');
}

test.each(catalogue)(
  'in $title, no begun puzzle’s moves vanish over level changes, imports and reloads',
  async (game) => {
    const { default: Page } = await game.pages[0].load();
    const levels = Object.keys((await game.levels()).LEVEL_NAMES).slice(0, 5);
    const random = createRandom(game.id);
    const seen = new Set();
    const open = async (query = '') => {
      await openGame(Page, `/${game.id}${query}`);
      await waitFor(() => expect(location.search).toBe(''));
    };
    const playAWhile = () => press(...Array.from({ length: 12 }, () => random.pick(KEYS[game.id])));
    const goByAddress = () => open(`?level=${random.pick(levels)}`);

    async function goByLevels() {
      press('l');
      const list = await screen.findByRole('list', { name: 'All levels' });
      const row = within(list).getAllByRole('button')[random.below(levels.length)];
      const name = row.querySelector('.font-semibold').textContent;
      await act(async () => fireEvent.click(row));
      await waitFor(() => expect(document.querySelector('header')).toHaveTextContent(name));
    }

    async function importFromAnotherBrowser() {
      cleanup();
      const here = { ...localStorage };
      localStorage.clear();
      await goByAddress();
      playAWhile();
      cleanup();
      for (const begun of begunIn(game.id)) seen.add(begun);
      const file = exportBackup(sources);
      localStorage.clear();
      for (const [key, text] of Object.entries(here)) localStorage.setItem(key, text);
      importBackup(sources, file);
      await open();
    }

    function expectAllKept() {
      const kept = coversOf(game.id).map(({ slot, id, status }) => ({
        status,
        text: `${id} ${movesOf(game.id, slot)}`,
      }));
      for (const begun of seen) {
        const heirs = kept.filter(({ text }) => text.startsWith(begun));
        expect(heirs, begun).not.toEqual([]);
        // A puzzle that was played to its end may be begun afresh.
        if (heirs.some(({ status }) => status === 'won')) seen.delete(begun);
      }
    }

    await open();
    // Fred has Records in place of a level list.
    const detours = [goByAddress, importFromAnotherBrowser, game.id === 'fred' ? goByAddress : goByLevels];
    for (let turn = 0; turn < 15; turn++) {
      playAWhile();
      const board = look();
      cleanup();
      expectAllKept();
      for (const begun of begunIn(game.id)) seen.add(begun);
      await open();
      const isOver = coversOf(game.id)[0]?.status === 'won';
      expect(isOver ? board : look()).toEqual(board);
      await detours[turn % detours.length]();

      expectAllKept();
    }
    const moveCounts = coversOf(game.id).map(({ slot }) => movesOf(game.id, slot).split(';').length - 1);
    expect(moveCounts.filter((count) => count > 0).length).toBeGreaterThanOrEqual(3);
    expect(moveCounts.reduce((sum, count) => sum + count)).toBeGreaterThanOrEqual(8);
  },
);

import { cellNames, openGame } from '@parlour/ui/testing';
import { fireEvent, screen } from '@testing-library/react';
import DesignerPage from '../designer/DesignerPage.tsx';
import GemologyPage from '../GemologyPage.tsx';
// Loaded ahead, so that no test's pop-up is imported while a simulated worker shares the module loader.
import '../hall/panels/inGame.tsx';
import '../Result.tsx';

export const openTable = (query = '') => openGame(GemologyPage, `/gemology${query}`);

export const openDesigner = (query = '') => openGame(DesignerPage, `/gemology/designer${query}`);

export const shift = (way) => ({ key: `Arrow${way}`, shiftKey: true });

/** Clears RE-ER-RE from the corner where the cursor starts. */
export const TWINS_WIN = ['ArrowUp', shift('Right')];

/** Two swaps that leave the table, and the cursor, as they were. */
export const DITHER = [shift('Right'), shift('Left')];

export const cell = (row, column) =>
  document.querySelector(`[role=gridcell][aria-label^="Row ${row}, column ${column},"]`);

/** The table as board text, read from the cells' names, less its empty rows and the empty ends of the others. */
export function table() {
  const letters = cellNames().map((name) => {
    const [, column, slot] = name.split(', ');
    return (column === 'column 1' ? '-' : '') + (slot === 'empty' ? '.' : slot[0].toUpperCase());
  });
  return letters
    .join('')
    .replace(/\.+(?=-|$)/g, '')
    .replace(/^-+/, '');
}

export const findPopUp = () => screen.findByRole('dialog', { name: 'Table cleared' });

export const click = (name) => fireEvent.click(screen.getByRole('button', { name }));

export const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });

import { useEffect, useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { focusGameArea, reveal } from '../board/focus.ts';
import { Keys } from '../keys/Keys.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { useEntries, type Entry } from './entries.ts';
import { cellNumbersIn, search } from './search.ts';

interface CommandsDialogProps {
  /** On a board: the way to the cell that has these numbers, if there is one. */
  cellEntry?(numbers: number[]): Entry | undefined;
  onClose(): void;
}

/** One searchable list of everything that can be done from here. */
export function CommandsDialog({ cellEntry, onClose }: CommandsDialogProps): ReactElement {
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState(0);
  const listId = useId();
  const entries = useEntries();
  const numbers = cellEntry && cellNumbersIn(query);
  const cell = numbers && cellEntry(numbers);
  const found = numbers ? (cell ? [cell] : []) : search(entries, query);
  const at = Math.min(chosen, found.length - 1);

  // In Firefox, Orca misses the field's focus, and speaks only of a later move into the list.
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), 250);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => reveal(`${listId}-${at}`), [listId, at]);

  function run(entry?: Entry): void {
    if (!entry) return;
    // The page must be back before the command acts on it.
    flushSync(onClose);
    focusGameArea();
    entry.run();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    if (step) setChosen(Math.max(0, Math.min(found.length - 1, at + step)));
    else run(found[at]);
  }

  /* oxlint-disable jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- keys and focus belong to the field */
  return (
    <Dialog small focusAtOnce title="Commands" className="commands" onClose={onClose}>
      <input
        data-autofocus
        role="combobox"
        aria-label={cellEntry ? 'A command, game, level or cell' : 'A command, game or level'}
        aria-expanded={found.length > 0}
        aria-controls={listId}
        aria-activedescendant={at < 0 || !isSettled ? undefined : `${listId}-${at}`}
        placeholder={cellEntry ? 'A command, game or level, or a cell’s numbers' : 'A command, game or level'}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={80}
        className="field"
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          setChosen(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div id={listId} role="listbox" aria-label="Commands found" hidden={found.length === 0} tabIndex={-1}>
        {found.map((entry, index) => (
          <div
            key={entry.kind + entry.label}
            id={`${listId}-${index}`}
            role="option"
            aria-selected={index === at}
            onClick={() => run(entry)}
          >
            <span className="min-w-0 flex-1">{entry.label}</span>{' '}
            {entry.keys ? <Keys chords={entry.keys} /> : <span className="caption">{entry.kind}</span>}
          </div>
        ))}
      </div>
      <p aria-live="polite" className="text-sm text-muted not-empty:mt-3">
        {found.length === 0 && (numbers ? 'There is no such cell.' : 'Nothing matches.')}
      </p>
    </Dialog>
  );
}

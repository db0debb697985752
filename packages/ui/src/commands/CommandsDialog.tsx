import { t } from '@lingui/core/macro';
import { fingerprint } from '@parlour/play';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { focusGameArea, reveal } from '../board/focus.ts';
import { Keys } from '../keys/Keys.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { useEntries, type Entry } from './entries.ts';
import { cellNumbersIn } from './search.ts';

const SETTLE_MS = 250;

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
  const field = useRef<HTMLInputElement>(null);
  const entries = useEntries(query);
  const numbers = cellEntry && cellNumbersIn(query);
  const cell = numbers && cellEntry(numbers);
  // Two numbers on a board are a cell, and never a date.
  const found = cell ? [cell] : numbers && numbers.length < 3 ? [] : entries;
  const at = Math.min(chosen, found.length - 1);
  // By what it is and not by its place, so that a new first match is spoken.
  const idOf = ({ kind, label }: Entry): string => listId + fingerprint(kind + label);
  const activeId = at < 0 ? '' : idOf(found[at]);

  useEffect(() => {
    reveal(activeId);
    // Late at first: in Firefox, Orca misses the field's focus, and speaks only of a later move into the list.
    const wait = field.current?.hasAttribute('aria-activedescendant') ? 0 : SETTLE_MS;
    const timer = setTimeout(() => field.current?.setAttribute('aria-activedescendant', activeId), wait);
    return () => clearTimeout(timer);
  }, [activeId]);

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
    <Dialog small focusAtOnce title={t`Commands`} className="commands" onClose={onClose}>
      <input
        data-autofocus
        role="combobox"
        aria-label={cellEntry ? t`A command, level, date or cell` : t`A command, game, level or date`}
        aria-expanded={found.length > 0}
        aria-controls={listId}
        ref={field}
        placeholder={cellEntry ? t`A command, date or cell (3 5)` : t`A command, game, level or date`}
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
      <div
        id={listId}
        role="listbox"
        aria-label={t`Commands found`}
        hidden={found.length === 0}
        tabIndex={-1}
      >
        {found.map((entry, index) => (
          <div
            key={idOf(entry)}
            id={idOf(entry)}
            role="option"
            aria-selected={index === at}
            onClick={() => run(entry)}
          >
            <span className="min-w-0 flex-auto">{entry.label}</span>{' '}
            {entry.keys ? <Keys chords={entry.keys} /> : <span className="caption">{entry.kind}</span>}
          </div>
        ))}
      </div>
      <p aria-live="polite" className="text-sm text-muted not-empty:mt-3">
        {found.length === 0 && (numbers ? t`There is no such cell.` : t`Nothing matches.`)}
      </p>
    </Dialog>
  );
}

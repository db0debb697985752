import { t } from '@lingui/core/macro';
import { localDay } from '@parlour/play';
import { commaList, formatDay } from '@parlour/play/words';
import type { StoredRecord } from '@parlour/play/storage';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../primitives/controls.tsx';

const SHOWN_AT_FIRST = 6;

/** Times before this only keep the order of saves that came without one. */
const EARLIEST_REAL_TIME = Date.UTC(2000, 0);

/** "3 Jan". */
export const dateTouched = (touched: number): string | undefined =>
  touched > EARLIEST_REAL_TIME
    ? formatDay(localDay(new Date(touched)), { day: 'numeric', month: 'short' })
    : undefined;

/** Deletes a record, and holds what it was until the list closes, so that it can be put back. */
export function useDeletion<Value>(record: StoredRecord<Value>): { isDeleted: boolean; onToggle(): void } {
  const [deleted, setDeleted] = useState<{ value: Value }>();
  function onToggle(): void {
    setDeleted(deleted ? undefined : { value: record.read() });
    if (deleted) record.write(deleted.value);
    else record.clear();
  }
  return { isDeleted: deleted !== undefined, onToggle };
}

interface KeptRowProps {
  name: string;
  /** Those that are not text are left out. */
  facts: (string | false | undefined)[];
  picture: ReactNode;
  isCurrent?: boolean;
  isDeleted?: boolean;
  onPick(): void;
  /** Deletes it, or puts it back. */
  onToggle?(): void;
}

export function KeptRow({
  name,
  facts,
  picture,
  isCurrent,
  isDeleted,
  onPick,
  onToggle,
}: KeptRowProps): ReactElement {
  const verb = isDeleted ? t`Put back` : t`Delete`;
  return (
    <li className="flex items-center gap-1">
      <button
        type="button"
        className="level min-w-0"
        data-current={isCurrent || undefined}
        disabled={isDeleted}
        onClick={onPick}
      >
        {picture}
        <span className="level-words">
          <bdi className={`font-semibold wrap-anywhere ${isDeleted ? 'line-through' : ''}`}>{name}</bdi>{' '}
          <span className="text-xs text-muted">{commaList(facts)}</span>
        </span>
      </button>
      {onToggle && (
        <Button
          look="quiet"
          className="flex-none"
          aria-label={isDeleted ? t`Put back ${name}` : t`Delete ${name}`}
          onClick={onToggle}
        >
          {verb}
        </Button>
      )}
    </li>
  );
}

/** The latest few rows under a heading, and a button for more. Nothing, if there are none. */
export function KeptList({ title, rows }: { title: string; rows: ReactElement[] }): ReactNode {
  const id = useId();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <section aria-labelledby={id} className="mb-4 grid gap-2">
      <h3 id={id} className="font-display text-lg">
        {title}
      </h3>
      <ul className="level-list">{rows.slice(0, shown)}</ul>
      {rows.length > shown && (
        <Button className="justify-self-start" onClick={() => setShown(shown * 4)}>
          {t`Show older ones (${rows.length - shown})`}
        </Button>
      )}
    </section>
  );
}

import { t } from '@lingui/core/macro';
import { viewAside } from '@parlour/play/backup';
import { listAside, type RecordSource } from '@parlour/play/storage';
import { announce, Button, downloadText } from '@parlour/ui';
import { useEffect, useReducer, useRef, useState, type ReactNode } from 'react';
import { loadRecordSources } from './sources.ts';

/** Records that were damaged, or that an import could not join: none is ever thrown away. */
export function SetAside(): ReactNode {
  const [sources, setSources] = useState<RecordSource[]>([]);
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const heading = useRef<HTMLHeadingElement>(null);
  const records = listAside();
  const hasAny = records.length > 0;
  useEffect(() => {
    if (hasAny) void loadRecordSources().then(setSources);
  }, [hasAny]);

  if (!hasAny && sources.length === 0) return null;
  return (
    <>
      {' '}
      <h3 ref={heading} tabIndex={-1} className="font-display text-lg">
        {t`Set aside`}
      </h3>
      {!hasAny && <p className="text-sm text-muted">{t`Nothing is set aside now.`}</p>}
      {records.map((record) => {
        const { label, restore, isSecret } = viewAside(sources, record);
        function swap(): void {
          restore?.();
          announce(t`Restored. What was here before is kept too.`);
          refresh();
          heading.current?.focus();
        }
        return (
          <div
            key={record.id}
            role="group"
            aria-label={label}
            className="flex flex-wrap items-center gap-2 text-sm"
          >
            <span className="flex-1 wrap-anywhere">{label}</span>
            {restore && <Button onClick={swap}>{t`Use this one`}</Button>}
            {!isSecret && (
              <Button
                onClick={() => downloadText('parlour-set-aside.txt', record.text)}
              >{t`Download`}</Button>
            )}
          </div>
        );
      })}
    </>
  );
}

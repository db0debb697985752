import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { capitalised, nameOption } from '@parlour/play/words';
import { Unfinished, useStore, type Session } from '@parlour/ui';
import type { ReactElement } from 'react';
import { LEVELS, ALL_MODES, padCount, type Setup } from '../../rules/index.ts';
import { bestOf, progress } from '../records.ts';
import { useTables } from '../useTables.ts';
import { MODE_NAMES } from '../words.ts';

/** The games left unfinished, and the best length for each mode and level, each a button that sets Fred up for it. */
export default function Bests({ session, close }: { session: Session<Setup>; close(): void }): ReactElement {
  const kept = useStore(progress);
  const { setup } = session;
  const { choose, resume } = useTables(session);
  return (
    <div className="grid gap-4">
      <Unfinished session={{ ...session, levels: [], resume }} close={close} />
      {ALL_MODES.map((mode) => (
        <section key={mode} aria-label={MODE_NAMES[mode]} className="grid gap-2 sm:grid-cols-3">
          <h3 className="col-span-full font-display text-lg">{MODE_NAMES[mode]}</h3>
          {LEVELS.map((level) => {
            const best = bestOf(kept, { mode, level });
            const isCurrent = setup.toBeat === undefined && mode === setup.mode && level === setup.level;
            return (
              <button
                key={level}
                type="button"
                className="level"
                aria-current={isCurrent || undefined}
                data-current={isCurrent || undefined}
                onClick={() => {
                  close();
                  choose({ mode, level });
                }}
              >
                <span className="flex-1 ps-1">
                  <Trans>
                    <b>{capitalised(nameOption(level))}</b>, {padCount(level)} pads
                  </Trans>
                </span>{' '}
                <span className="text-muted">{t`best`}</span>{' '}
                <span className="level-number" data-solved={best > 0 || undefined}>
                  {best}
                </span>
              </button>
            );
          })}
        </section>
      ))}
    </div>
  );
}

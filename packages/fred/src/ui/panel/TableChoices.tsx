import { t } from '@lingui/core/macro';
import { capitalised, nameOption } from '@parlour/play/words';
import { Choice, CommandButton, type Session } from '@parlour/ui';
import type { ReactElement } from 'react';
import { isSolo, LEVELS, ALL_MODES, type Setup } from '../../rules/index.ts';
import { useTables } from '../useTables.ts';
import { MODE_NAMES } from '../words.ts';

/** Beside the toy on a wide screen, and in the menu on a phone. */
export function TableChoices({
  session,
  className,
}: {
  session: Session<Setup>;
  className: string;
}): ReactElement {
  const { setup } = session;
  const { choose } = useTables(session);
  return (
    <div className={`col-span-full ${className}`}>
      <div className="flex flex-col gap-2">
        {setup.toBeat === undefined ? (
          <>
            <Choice
              label={t`Level`}
              value={setup.level}
              options={LEVELS.map((value) => ({ value, label: capitalised(nameOption(value)) }))}
              onChange={(level) => choose({ ...setup, level })}
            />
            <Choice
              label={t`Mode`}
              value={setup.mode}
              options={ALL_MODES.map((value) => ({ value, label: MODE_NAMES[value] }))}
              onChange={(mode) => choose({ ...setup, mode })}
            />
          </>
        ) : (
          <CommandButton command="leave">{t`Leave the challenge`}</CommandButton>
        )}
        {!isSolo(setup.mode) && (
          <CommandButton command="players" icon="edit" className="wide:order-first">
            {t`Players`}
          </CommandButton>
        )}
      </div>
    </div>
  );
}

import { capitalised } from '@parlour/play';
import { Choice, CommandButton, type Session } from '@parlour/ui';
import type { ReactElement } from 'react';
import { isSolo, LEVELS, ALL_MODES, type Setup } from '../../rules/index.ts';
import { useTables } from '../useTables.ts';

const labelled = <Value extends string>(values: readonly Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: capitalised(value) }));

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
              label="Level"
              value={setup.level}
              options={labelled(LEVELS)}
              onChange={(level) => choose({ ...setup, level })}
            />
            <Choice
              label="Mode"
              value={setup.mode}
              options={labelled(ALL_MODES)}
              onChange={(mode) => choose({ ...setup, mode })}
            />
          </>
        ) : (
          <CommandButton command="leave">Leave the challenge</CommandButton>
        )}
        {!isSolo(setup.mode) && (
          <CommandButton command="players" icon="edit" className="wide:order-first">
            Players
          </CommandButton>
        )}
      </div>
    </div>
  );
}

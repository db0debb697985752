import { t } from '@lingui/core/macro';
import { capitalised, nameOption } from '@parlour/play/words';
import { Choice, CommandButton, Select, type Session } from '@parlour/ui';
import type { ComponentProps, ReactElement } from 'react';
import { isSolo, LEVELS, ALL_MODES, type Setup } from '../../rules/index.ts';
import { useTables } from '../useTables.ts';
import { MODE_NAMES } from '../words.ts';

/** A `Choice` that takes up one item of a menu. */
function Pick<Value extends string>({
  options,
  onChange,
  ...rest
}: ComponentProps<typeof Choice<Value>>): ReactElement {
  return (
    <Select
      {...rest}
      options={options.map(({ value, label }) => [value, label])}
      onChange={(value) => onChange(value as Value)}
    />
  );
}

/** Beside the toy on a wide screen, and in the menu on a phone. */
export function TableChoices({
  session,
  isInMenu,
}: {
  session: Session<Setup>;
  isInMenu?: boolean;
}): ReactElement {
  const { setup } = session;
  const { choose } = useTables(session);
  const Chooser = isInMenu ? Pick : Choice;
  return (
    <div className={`col-span-full ${isInMenu ? 'narrow-only' : 'wide-only'}`}>
      <div className="flex flex-wrap gap-2 *:flex-[1_1_7rem] wide:*:basis-full">
        {setup.toBeat === undefined ? (
          <>
            <Chooser
              label={t`Level`}
              value={setup.level}
              options={LEVELS.map((value) => ({ value, label: capitalised(nameOption(value)) }))}
              onChange={(level) => choose({ ...setup, level })}
            />
            <Chooser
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

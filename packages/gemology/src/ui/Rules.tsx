import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { KINDS } from '../rules/board.ts';
import { nameOf } from '../words/gems.ts';

export default function Rules(): ReactElement {
  return (
    <>
      <p>{t`Gems lie on a sloping table. Clear it within the swaps allowed.`}</p>
      <div className="flex flex-wrap justify-center gap-x-4 gap-y-1 rounded-xl bg-paper p-2 text-center text-xs">
        {KINDS.map((kind) => (
          <span key={kind}>
            <span className="gem mx-auto size-12" data-kind={kind} />
            {nameOf(kind)}{' '}
          </span>
        ))}
      </div>
      <ul>
        <li>
          {t`Select a gem and then a neighbour to swap them, or drag one onto the other. A swap need not make a match, and counts either way.`}
        </li>
        <li>{t`A gem cannot swap with an empty slot or with its own kind. Trying costs nothing.`}</li>
        <li>
          {t`Straight lines of three or more vanish together. The gems above slide down, and may match again. Nothing refills.`}
        </li>
        <li>{t`A kind that is down to one or two gems can never be cleared. Undo and Reset are free.`}</li>
        <li>{t`A hint gives a swap and its reason. Show why plays the reason out on the table.`}</li>
      </ul>
      <p>
        {t`Row 1 is the far end of the table, and gems slide towards the last row. A game with a hint or a lift does not count for judging or records, even after undo or Reset.`}
      </p>
    </>
  );
}

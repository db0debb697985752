import { t } from '@lingui/core/macro';
import { defineRecord, kindSchema } from '@parlour/play/storage';
import { Toggle, useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { USUAL_GAME } from '../../catalogue.ts';

const Last = v.object({
  game: v.string(),
  source: v.picklist(['generated', 'level', 'own']),
  /** By game. */
  kinds: v.record(v.string(), kindSchema),
  levels: v.record(v.string(), v.number()),
  hints: v.boolean(),
  ranks: v.boolean(),
  /** The host has the projector view, in place of the board. */
  isWatching: v.boolean(),
});

export type Last = v.InferOutput<typeof Last>;

/** What a host last chose on this device. */
export const lastChoices = defineRecord<Last>({
  key: 'room:choices',
  label: t`Your last choices as a host`,
  version: 1,
  schema: Last,
  empty: {
    game: USUAL_GAME,
    source: 'generated',
    kinds: {},
    levels: {},
    hints: true,
    ranks: true,
    isWatching: false,
  },
  secret: true,
  merge: (mine) => mine,
});

export const choose = (change: Partial<Last>): void => lastChoices.update((last) => ({ ...last, ...change }));

export function ChoiceToggles({ canRace }: { canRace: boolean }): ReactElement {
  const { hints, ranks, isWatching } = useStore(lastChoices);
  return (
    <div className="grid gap-1 pointer-coarse:*:min-h-11">
      <Toggle checked={hints} onChange={(on) => choose({ hints: on })}>{t`Allow hints`}</Toggle>
      <Toggle checked={ranks} onChange={(on) => choose({ ranks: on })}>{t`Show ranks to everyone`}</Toggle>
      {canRace && (
        <Toggle checked={isWatching} onChange={(on) => choose({ isWatching: on })}>
          {t`Watch on this screen, and do not race`}
        </Toggle>
      )}
    </div>
  );
}

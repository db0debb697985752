import { t } from '@lingui/core/macro';
import { put } from '@parlour/play/ecs';
import { capitalised } from '@parlour/play/words';
import { announce, chordLabel, Icon, useKeysOf } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Brush } from '../../ecs/layout.ts';
import { EMPTY, KINDS, type Slot } from '../../rules/board.ts';
import { nameOf } from '../../words/gems.ts';

function BrushButton({ paint }: { paint?: Slot }): ReactElement {
  const world = useWorld();
  const isInHand = useTrait(world, Brush)?.paint === paint;
  const [chord] = useKeysOf(paint === EMPTY ? 'erase' : `paint${paint}`);
  const name = paint ? capitalised(nameOf(paint)) : t`Cycle`;
  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-pressed={isInHand}
      data-key={chord && chordLabel(chord)}
      onClick={() => {
        put(world, Brush, { paint });
        announce(paint ? t`The brush paints ${nameOf(paint)}.` : t`The brush cycles through the kinds.`);
      }}
    >
      {paint === undefined && t`Cycle`}
      {paint === EMPTY && <Icon name="close" />}
      {paint && paint !== EMPTY && <span className="gem size-9" data-kind={paint} />}
    </button>
  );
}

export function Palette(): ReactElement {
  return (
    <div role="group" aria-label={t`Brush`} className="palette">
      <BrushButton />
      {KINDS.map((kind) => (
        <BrushButton key={kind} paint={kind} />
      ))}
      <BrushButton paint={EMPTY} />
    </div>
  );
}

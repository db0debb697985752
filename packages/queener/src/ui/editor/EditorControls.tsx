import { Choice, CommandButton, HistoryButtons } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Brush, draftActions } from '../../ecs/drafting.ts';
import { MAX_SIZE, MIN_SIZE } from '../../rules/board.ts';
import type { Draft } from '../../rules/play/draft.ts';
import { sizesFrom } from '../library/sizes.ts';
import { Brushes } from './Brushes.tsx';
import type { Editing } from './useEditing.ts';

const TOOLS = [
  { value: false, label: 'One cell' },
  { value: true, label: 'A patch' },
];

export function EditorControls({ draft, editing }: { draft: Draft; editing: Editing }): ReactElement {
  const { changeBrush } = useActions(draftActions);
  const fills = useTrait(useWorld(), Brush)?.fills ?? false;
  return (
    <>
      <Brushes draft={draft} onPick={editing.takeUp} />
      <div className="queener-choices">
        <Choice
          label="A tap paints"
          value={fills}
          options={TOOLS}
          onChange={(value) => changeBrush({ fills: value })}
        />
        <label className="caption grid gap-1">
          Size
          <select
            className="field"
            value={draft.size}
            onChange={({ target }) => editing.resize(Number(target.value))}
          >
            {sizesFrom(MIN_SIZE, MAX_SIZE).map((size) => (
              <option key={size} value={size}>
                {size}×{size}
              </option>
            ))}
          </select>
        </label>
      </div>
      <CommandButton command="play" look="primary" icon="next">
        Play
      </CommandButton>
      <CommandButton command="keep" icon="star">
        Keep
      </CommandButton>
      <CommandButton command="import">Import</CommandButton>
      <CommandButton command="export">Export</CommandButton>
      <HistoryButtons restartLabel="Revert" />
    </>
  );
}

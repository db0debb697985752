import { Choice, CommandButton, HistoryButtons } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Brush, draftActions, type Tool } from '../../ecs/drafting.ts';
import { MAX_SIZE, MIN_SIZE } from '../../rules/board.ts';
import type { Draft } from '../../rules/play/draft.ts';
import { sizesFrom } from '../library/sizes.ts';
import { Brushes } from './Brushes.tsx';
import type { Editing } from './handlers.ts';

const TOOLS: { value: Tool; label: string }[] = [
  { value: 'cell', label: 'Paints' },
  { value: 'patch', label: 'Fills' },
  { value: 'lock', label: 'Locks' },
];

interface EditorControlsProps {
  draft: Draft;
  colours: readonly string[];
  editing: Editing;
}

export function EditorControls({ draft, colours, editing }: EditorControlsProps): ReactElement {
  const { changeBrush } = useActions(draftActions);
  const tool = useTrait(useWorld(), Brush)?.tool ?? 'cell';
  return (
    <>
      <Brushes draft={draft} colours={colours} onPick={editing.takeUp} />
      <div className="queener-choices">
        <Choice
          label="A tap"
          value={tool}
          options={TOOLS}
          onChange={(value) => changeBrush({ tool: value })}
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
      <CommandButton command="details">Title and colours</CommandButton>
      <CommandButton command="import">Import</CommandButton>
      <CommandButton command="export">Export</CommandButton>
      <HistoryButtons restartLabel="Revert" />
    </>
  );
}

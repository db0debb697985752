import { Choice, CommandButton, HistoryButtons } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Brush, draftActions, type Tool } from '../../ecs/drafting.ts';
import { MAX_SIZE, MIN_SIZE } from '../../rules/board.ts';
import { sizesFrom } from '../library/sizes.ts';

const TOOLS: { value: Tool; label: string }[] = [
  { value: 'cell', label: 'Paints' },
  { value: 'patch', label: 'Fills' },
  { value: 'lock', label: 'Locks' },
];

interface OptionsProps {
  size: number;
  resize(size: number): void;
}

/** Beside the board where there is room, and otherwise in the menu. */
function Options({
  size,
  resize,
  shown,
}: OptionsProps & { shown: 'wide-only' | 'narrow-only' }): ReactElement {
  const { changeBrush } = useActions(draftActions);
  const tool = useTrait(useWorld(), Brush)?.tool ?? 'cell';
  return (
    <>
      <div className={`col-span-full ${shown}`}>
        <div className="queener-options">
          <Choice
            label="A tap"
            value={tool}
            options={TOOLS}
            onChange={(value) => changeBrush({ tool: value })}
          />
          <label className="caption grid gap-1">
            Size
            <select className="field" value={size} onChange={({ target }) => resize(Number(target.value))}>
              {sizesFrom(MIN_SIZE, MAX_SIZE).map((each) => (
                <option key={each} value={each}>{`${each}×${each}`}</option>
              ))}
            </select>
          </label>
        </div>
      </div>
      <CommandButton command="keep" icon="star" className={shown}>
        Keep
      </CommandButton>
    </>
  );
}

export function EditorControls(props: OptionsProps): ReactElement {
  return (
    <>
      <Options {...props} shown="wide-only" />
      <CommandButton command="play" look="primary" icon="next">
        Play
      </CommandButton>
      <HistoryButtons restartLabel="Revert" />
    </>
  );
}

export function EditorMenu(props: OptionsProps): ReactElement {
  return (
    <>
      <Options {...props} shown="narrow-only" />
      <CommandButton command="details">Title and colours</CommandButton>
      <CommandButton command="import">Import</CommandButton>
      <CommandButton command="export">Export</CommandButton>
    </>
  );
}

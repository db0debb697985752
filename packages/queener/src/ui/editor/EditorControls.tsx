import { t } from '@lingui/core/macro';
import { wholeRange } from '@parlour/play';
import { Choice, CommandButton, HistoryButtons, Icon, Select } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Brush, draftActions, type Tool } from '../../ecs/drafting.ts';
import { MAX_SIZE, MIN_SIZE, regionLetter } from '../../rules/board.ts';
import { UNPAINTED, unusedRegions, type Draft } from '../../rules/play/draft.ts';

interface BrushesProps {
  draft: Draft;
  colours: readonly string[];
  onPick(region: number): void;
}

export function Brushes({ draft, colours, onPick }: BrushesProps): ReactElement {
  const chosen = useTrait(useWorld(), Brush)?.region;
  const unused = unusedRegions(draft);
  function nameOf(region: number): string {
    if (region === UNPAINTED) return t`Erase`;
    return unused.includes(region)
      ? t`Region ${regionLetter(region)}, unused`
      : t`Region ${regionLetter(region)}`;
  }
  return (
    <div role="group" aria-label={t`Region to paint`} className="queener-brushes">
      {[...Array(draft.size).keys(), UNPAINTED].map((region) => (
        <button
          key={region}
          type="button"
          aria-label={nameOf(region)}
          aria-pressed={region === chosen}
          data-unused={unused.includes(region) || undefined}
          style={{ background: colours[region] ?? '#fff' }}
          onClick={() => onPick(region)}
        >
          {region === UNPAINTED ? <Icon name="close" /> : regionLetter(region)}
        </button>
      ))}
    </div>
  );
}

const TOOLS: { value: Tool; label: string }[] = [
  { value: 'cell', label: t`Paints` },
  { value: 'patch', label: t`Fills` },
  { value: 'lock', label: t`Locks` },
];

const SIZES = wholeRange([MIN_SIZE, MAX_SIZE]).map((size): [number, string] => [size, `${size}×${size}`]);

type Shown = 'wide-only' | 'narrow-only';

interface OptionsProps {
  size: number;
  resize(size: number): void;
}

/** Beside the board where there is room, and otherwise in the menu. */
function Options({ size, resize, shown }: OptionsProps & { shown: Shown }): ReactElement {
  const { changeBrush } = useActions(draftActions);
  const tool = useTrait(useWorld(), Brush)?.tool ?? 'cell';
  return (
    <>
      <div className={`col-span-full ${shown}`}>
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <Choice
            label={t`A tap`}
            value={tool}
            options={TOOLS}
            onChange={(value) => changeBrush({ tool: value })}
          />
          <Select label={t`Size`} value={size} options={SIZES} onChange={(value) => resize(Number(value))} />
        </div>
      </div>
      <CommandButton command="keep" icon="star" className={shown}>
        {t`Keep`}
      </CommandButton>
    </>
  );
}

export function EditorControls(props: OptionsProps): ReactElement {
  return (
    <>
      <Options {...props} shown="wide-only" />
      <CommandButton command="play" look="primary" icon="next">
        {t`Play`}
      </CommandButton>
      <HistoryButtons restartLabel={t`Revert`} />
    </>
  );
}

export function EditorMenu(props: OptionsProps): ReactElement {
  return (
    <>
      <Options {...props} shown="narrow-only" />
      <CommandButton command="details">{t`Title and colours`}</CommandButton>
      <CommandButton command="import">{t`Import`}</CommandButton>
      <CommandButton command="export">{t`Export`}</CommandButton>
    </>
  );
}

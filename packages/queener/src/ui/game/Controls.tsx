import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { currentRound } from '@parlour/play';
import { CommandButton, HistoryButtons } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { history, queenerActions } from '../../ecs/actions.ts';
import { Coaching } from '../../ecs/squares.ts';
import { Manner, Status, Tool, Trial } from '../../ecs/traits.ts';
import { ignoreSecondClick } from '../board/gestures.ts';

export function Controls({ canPause }: { canPause: boolean }): ReactElement {
  const world = useWorld();

  const isPlaying = useTrait(world, Status)?.phase === 'playing';
  const isClassic = useTrait(world, Manner)?.mode === 'classic';
  const shown = useTrait(world, Coaching)?.advice;
  // What Classic shows is why a heart was lost.
  const advice = !isClassic && shown;
  const played = useTrait(world, history.Played);
  const isSpent = isClassic && played && currentRound(played).ledger.hinted;
  return (
    <>
      <HistoryButtons />
      <CommandButton command="hint" look={advice ? 'primary' : 'plain'} aria-disabled={isSpent || !isPlaying}>
        {advice ? (
          <Trans>
            Apply<span className="sr-only"> hint</span>
          </Trans>
        ) : (
          t`Hint`
        )}
      </CommandButton>
      {canPause && <CommandButton command="pause" className="wide-only">{t`Pause`}</CommandButton>}
    </>
  );
}

const TOOLS = [
  ['cross', t`X`],
  ['queen', t`Queen`],
  ['suppose', t`Trial`],
] as const;

/** An easy board never calls for a trial. */
export function Tools({ isEasy }: { isEasy: boolean }): ReactElement {
  const { chooseTool } = useActions(queenerActions);
  const chosen = useTrait(useWorld(), Tool)?.mark ?? 'cross';
  return (
    <div role="group" aria-label={t`A tap puts down`} className="choice *:basis-0">
      {TOOLS.filter(([tool]) => !isEasy || tool !== 'suppose' || tool === chosen).map(([tool, label]) => (
        <button key={tool} type="button" aria-pressed={tool === chosen} onClick={() => chooseTool(tool)}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** The buttons that only some moments call for. */
export function Offers({ isBrought }: { isBrought?: boolean }): ReactNode {
  const world = useWorld();
  const isPlaying = useTrait(world, Status)?.phase === 'playing';
  const isClassic = useTrait(world, Manner)?.mode === 'classic';
  const isInTrial = Boolean(useTrait(world, Trial)?.cells.length);
  const isSupposing = useTrait(world, Tool)?.mark === 'suppose';
  if (!isPlaying) return null;
  // They come before the message, so that its length never moves them.
  return (
    <div
      className="order-first flex flex-wrap gap-1.5 *:flex-auto empty:hidden"
      onClickCapture={({ nativeEvent }) => ignoreSecondClick(nativeEvent)}
    >
      {isInTrial && (
        <>
          <CommandButton command="keep" icon="check">{t`Keep`}</CommandButton>
          <CommandButton command="discard" icon="close">{t`Discard`}</CommandButton>
        </>
      )}
      {!isInTrial && isSupposing && (
        <p className="px-1 text-sm font-medium">{t`Tap a cell to suppose a queen there. A trial costs no hearts.`}</p>
      )}
      {!isInTrial && !isSupposing && isBrought && isClassic && (
        <CommandButton command="coach" icon="hint">{t`Solve with hints`}</CommandButton>
      )}
    </div>
  );
}

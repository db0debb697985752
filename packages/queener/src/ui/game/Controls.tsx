import { capitalised, currentRound } from '@parlour/play';
import { Choice, CommandButton, HistoryButtons, Icon, useStore } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { queenerActions } from '../../ecs/actions.ts';
import { history } from '../../ecs/history.ts';
import { Coaching, Manner, Status, Tool, Trial } from '../../ecs/traits.ts';
import { MODES } from '../../rules/play/game.ts';
import { preferences } from './preferences.ts';
import type { Play } from './handlers.ts';

const TOOLS = [
  { value: 'cross', label: 'X' },
  { value: 'queen', label: 'Queen' },
  { value: 'suppose', label: 'Trial' },
] as const;

const MODE_OPTIONS = MODES.map((value) => ({ value, label: capitalised(value) }));

const OPTIONS = [
  ['letters', 'Letters'],
  ['autoCross', 'Auto-cross'],
  ['timer', 'Timer'],
  ['cycle', 'Cycling taps'],
] as const;

export function Controls({ play, isBrought }: { play: Play; isBrought?: boolean }): ReactElement {
  const world = useWorld();
  const { chooseTool } = useActions(queenerActions);
  const tool = useTrait(world, Tool)?.mark ?? 'cross';
  const { advice, step } = useTrait(world, Coaching) ?? Coaching.schema();
  const isPlaying = useTrait(world, Status)?.phase === 'playing';
  const mode = useTrait(world, Manner)?.mode ?? 'classic';
  const isInTrial = Boolean(useTrait(world, Trial)?.cells.length);
  const played = useTrait(world, history.Played);
  const isHintSpent = mode === 'classic' && played && currentRound(played).ledger.hinted;
  const chosen = useStore(preferences);
  return (
    <>
      {isBrought && isPlaying && mode === 'classic' && !isInTrial && (
        <CommandButton command="coach" icon="hint" className="col-span-full">
          Ask the coach
        </CommandButton>
      )}
      {isInTrial && (
        <>
          <CommandButton command="keep" icon="check">
            Keep
          </CommandButton>
          <CommandButton command="discard" icon="close">
            Discard
          </CommandButton>
        </>
      )}
      {advice && advice.steps.length > 0 && (
        <CommandButton command="explain" look="primary" icon="next" className="col-span-full">
          {step < 0 ? 'Show why' : 'Next step'}
        </CommandButton>
      )}
      <div className="queener-choices">
        <Choice label="A tap puts down" value={tool} options={TOOLS} onChange={chooseTool} />
        <Choice label="Mode" value={mode} options={MODE_OPTIONS} onChange={play.chooseMode} />
      </div>
      <HistoryButtons />
      <CommandButton
        command="hint"
        icon="hint"
        look={advice ? 'primary' : 'plain'}
        aria-disabled={isHintSpent || !isPlaying}
      >
        {advice ? 'Apply hint' : 'Hint'}
      </CommandButton>
      <CommandButton command="import">Import</CommandButton>
      <Link href="/queener/editor" className="button button-plain md:pointer-fine:justify-start">
        <Icon name="edit" />
        Editor
      </Link>
      {OPTIONS.map(([option, label]) => (
        <CommandButton key={option} command={option} aria-pressed={chosen[option]}>
          {label}
        </CommandButton>
      ))}
    </>
  );
}

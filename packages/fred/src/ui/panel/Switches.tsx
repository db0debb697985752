import { capitalised } from '@parlour/play';
import { Button, Choice, Dialog, Toggle, useStore, type Session } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { isSolo, LEVELS, MODES, type Setup } from '../../rules/index.ts';
import { options } from '../records.ts';
import { usePlay } from '../usePlay.ts';
import { useTables } from '../useTables.ts';
import { PlayersForm } from './PlayersForm.tsx';

const labelled = <Value extends string>(values: readonly Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: capitalised(value) }));

export function Switches({ session }: { session: Session<Setup> }): ReactElement {
  const { setup } = session;
  const { lives, slow, speak } = useStore(options);
  const { changeOptions } = usePlay();
  const { choose, leaveChallenge } = useTables(session);
  const [isNaming, setNaming] = useState(false);
  const [, navigate] = useLocation();
  const isChallenge = setup.toBeat !== undefined;
  const isDuel = setup.mode === 'duel';

  return (
    <>
      {!isChallenge && (
        <>
          <Choice
            label="Level"
            value={setup.level}
            options={labelled(LEVELS)}
            onChange={(level) => choose({ ...setup, level })}
          />
          <Choice
            label="Mode"
            value={setup.mode}
            options={labelled(MODES)}
            onChange={(mode) => choose({ ...setup, mode })}
          />
        </>
      )}
      <div className="col-span-full flex flex-wrap gap-x-5 gap-y-1">
        {!isChallenge && !isDuel && (
          <Toggle checked={lives === 3} onChange={(three) => changeOptions({ lives: three ? 3 : 1 })}>
            Three lives
          </Toggle>
        )}
        {!isDuel && (
          <Toggle checked={slow} onChange={(checked) => changeOptions({ slow: checked })}>
            Slower
          </Toggle>
        )}
        <Toggle checked={speak} onChange={(checked) => changeOptions({ speak: checked })}>
          Speak the sequence (screen reader)
        </Toggle>
      </div>
      <div className="col-span-full flex gap-2 *:flex-auto">
        {isChallenge && <Button onClick={leaveChallenge}>Leave the challenge</Button>}
        {!isSolo(setup.mode) && (
          <Button icon="edit" onClick={() => setNaming(true)}>
            Players
          </Button>
        )}
        <Button icon="hint" onClick={() => navigate('/fred/lights')}>
          Lights
        </Button>
      </div>
      {isNaming && (
        <Dialog small title="Players" onClose={() => setNaming(false)}>
          <PlayersForm isDuel={isDuel} onDone={() => setNaming(false)} />
        </Dialog>
      )}
    </>
  );
}

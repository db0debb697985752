import { Button, everyFrame, GameWorld } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { baseOf, type Chronicle } from '../ecs/chronicle.ts';
import { history, type Attempt } from '../ecs/history.ts';
import { Backlog, GameClock, Scenario, Settlement, timeActions, Treasury } from '../ecs/index.ts';
import { pointOf } from '../rules/index.ts';
import { Carriers } from './Carriers.tsx';
import { Blueprint, Premises } from './Premises.tsx';
import { Over, Scene } from './Scene.tsx';
import { useLots } from './useLots.ts';
import { timeAt } from './words.ts';
import { describeMoment, describeWork } from './words/review.ts';

const SPEED = 8;

interface ReplayProps {
  attempt: Attempt;
  chronicle: Chronicle;
  /** It plays from the beginning, or else waits where the attempt stands. */
  playsAtOnce?: boolean;
  /** What can be done with the moment on show. */
  action(tick: number): ReactNode;
}

/** It arrives after its dialog has opened. */
const takeFocus = (slider: HTMLElement | null): void => slider?.focus({ preventScroll: true });

function Town(): ReactElement {
  const { island } = useTrait(useWorld(), Scenario)!;
  return (
    <div className="island-sea island-replay" aria-hidden="true">
      <Scene island={island}>
        {[...useLots()]
          .sort(([a], [b]) => a - b)
          .map(([cell, { kind, building, turn }]) => (
            <Over key={cell} {...pointOf(island, cell)}>
              {building ? (
                <Premises building={building} kind={kind} />
              ) : (
                <Blueprint kind={kind} turn={turn} />
              )}
            </Over>
          ))}
        <Carriers />
      </Scene>
    </div>
  );
}

function Player({
  attempt,
  chronicle: { ticks: last, works },
  playsAtOnce = false,
  action,
}: ReplayProps): ReactElement {
  const world = useWorld();
  const { goTo } = useActions(timeActions);
  const { tick } = useTrait(world, GameClock)!;
  const { gold } = useTrait(world, Treasury)!;
  const { population } = useTrait(world, Settlement)!;
  const [isStarted, setStarted] = useState(playsAtOnce);
  const isPlaying = isStarted && tick < last;
  const content = attempt.setup;
  const { ticksPerSecond } = content.clock;
  const first = baseOf(attempt).tick;

  useEffect(() => {
    if (!isPlaying) return undefined;
    return everyFrame((elapsedMs) => {
      const tickMs = 1000 / ticksPerSecond;
      const ms = world.get(Backlog)!.ms + Math.min(elapsedMs, 250) * SPEED;
      if (ms >= tickMs) goTo(world.get(GameClock)!.tick + Math.floor(ms / tickMs));
      world.set(Backlog, { ms: ms % tickMs });
    });
  }, [world, goTo, isPlaying, ticksPerSecond]);

  function show(wanted: number, thenPlay = false): void {
    goTo(wanted);
    setStarted(thenPlay);
  }

  const moment = describeMoment(content, { tick, population, gold });
  return (
    <div className="grid gap-3">
      <Town />
      <label className="grid gap-1 text-sm font-semibold tabular-nums">
        <span aria-hidden="true">{moment}</span>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={isPlaying ? 'Playing' : moment}
          className="h-8 w-full accent-accent"
          min={Math.floor(first / ticksPerSecond)}
          max={Math.ceil(last / ticksPerSecond)}
          value={Math.ceil(tick / ticksPerSecond)}
          onChange={({ target }) => show(target.valueAsNumber * ticksPerSecond)}
          ref={takeFocus}
        />
      </label>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => show(tick < last ? tick : first, !isPlaying)}>
          {isPlaying ? 'Stop' : 'Play'}
        </Button>
        {action(tick)}
      </div>
      <details>
        <summary>What was built, and when</summary>
        <ol className="island-works">
          {works.map(({ tick: when, work }, at) => (
            <li key={at}>
              <Button
                look="quiet"
                onClick={() => show(when)}
              >{`${timeAt(content, when)} ${describeWork(work)}`}</Button>
            </li>
          ))}
        </ol>
      </details>
    </div>
  );
}

function Loaded(props: ReplayProps): ReactNode {
  const { attempt, playsAtOnce } = props;
  const { load } = useActions(history.actions);
  useLayoutEffect(
    () => load({ rounds: [{ ...attempt, played: playsAtOnce ? 0 : attempt.played }], current: 0 }),
    [load, attempt, playsAtOnce],
  );
  return useTrait(useWorld(), history.Played) && <Player {...props} />;
}

/** An attempt that can be played and scrubbed through, in a world of its own. */
export function Replay(props: ReplayProps): ReactElement {
  return (
    <GameWorld>
      <Loaded {...props} />
    </GameWorld>
  );
}

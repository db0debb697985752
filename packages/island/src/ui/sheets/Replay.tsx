import { plural, t } from '@lingui/core/macro';
import { Button, everyFrame, GameWorld } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { clockActions } from '../../ecs/clock.ts';
import { baseOf, history, type Attempt, type Chronicle } from '../../ecs/history.ts';
import { Backlog, GameClock, Scenario, Settlement, Treasury } from '../../ecs/traits.ts';
import { pointOf } from '../../rules/terrain.ts';
import { describePoint, named } from '../../words/names.ts';
import { Carriers } from '../scene/Carriers.tsx';
import { Premises, useLots } from '../scene/Premises.tsx';
import { Over, Scene } from '../scene/Scene.tsx';
import { timeAt } from '../words/game.ts';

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
          .map(([cell, lot]) => (
            <Over key={cell} {...pointOf(island, cell)}>
              <Premises {...lot} />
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
  const { goTo } = useActions(clockActions);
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

  const moment = t`${timeAt(content, tick)}, ${plural(population, { one: '# person', other: '# people' })}, ${gold} gold`;
  return (
    <div className="grid gap-3">
      <Town />
      <label className="grid gap-1 text-sm font-semibold tabular-nums">
        <span aria-hidden="true">{moment}</span>
        <input
          type="range"
          aria-label={t`Moment`}
          aria-valuetext={isPlaying ? t`Playing` : moment}
          className="h-touch w-full accent-accent"
          min={Math.floor(first / ticksPerSecond)}
          max={Math.ceil(last / ticksPerSecond)}
          value={Math.ceil(tick / ticksPerSecond)}
          onChange={({ target }) => show(target.valueAsNumber * ticksPerSecond)}
          ref={takeFocus}
        />
      </label>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => show(tick < last ? tick : first, !isPlaying)}>
          {isPlaying ? t`Stop` : t`Play`}
        </Button>
        {action(tick)}
      </div>
      <details>
        <summary className="min-h-touch content-center">{t`What was built, and when`}</summary>
        <ol className="island-works">
          {works.map(({ tick: when, work }, at) => (
            <li key={at}>
              <Button
                look="quiet"
                onClick={() => show(when)}
              >{t`${timeAt(content, when)} ${work.type === 'place' ? named(work.kind) : t`Demolition`} at ${describePoint(work)}`}</Button>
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

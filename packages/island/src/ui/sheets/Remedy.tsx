import { select, t } from '@lingui/core/macro';
import { clockTime } from '@parlour/play/words';
import { useWorker } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import type { Attempt } from '../../ecs/history.ts';
import type { Change, Finding } from '../../ecs/remedy.ts';
import type { Content } from '../../rules/content.ts';
import { explain } from '../../words/faults.ts';
import { codeOf, describePoint, named } from '../../words/names.ts';
import type { Solver } from '../solver.worker.ts';
import { view } from '../view.ts';
import { timeAt } from '../words/game.ts';

const REPLAYING = t`Replaying your town`;

function describeChange(content: Content, change: Change): string {
  const [kind, place] = [change.building.kind, describePoint(change.building)];
  switch (change.code) {
    case 'sooner':
      return t`The ${select(codeOf(kind), { other: `${named(kind)}` })} at ${place} came late: build it at ${timeAt(content, change.at)}, not ${timeAt(content, change.was)}.`;
    case 'add':
      return t`Add a ${select(codeOf(kind), { other: `${named(kind)}` })} on ${place} at ${timeAt(content, change.at)}.`;
    case 'move':
      return t`Put the ${select(codeOf(kind), { other: `${named(kind)}` })} at ${place} on ${describePoint(change.to)} instead.`;
    case 'omit':
      return t`Leave out the ${select(codeOf(kind), { other: `${named(kind)}` })} at ${place}.`;
  }
}

function describeGain(seconds: number, before?: number): string {
  return before === undefined
    ? t`Replayed with that one change, this town wins in ${clockTime(seconds)}.`
    : t`Replayed with that one change, this town wins in ${clockTime(seconds)}, which is ${clockTime(before - seconds)} sooner.`;
}

function describeFinding(content: Content, { remedy, seconds }: Finding): string[] {
  if (remedy) return [describeChange(content, remedy), describeGain(remedy.seconds, seconds)];
  return [
    seconds === undefined
      ? t`No single change that was tried makes this town win.`
      : t`No single change that was tried makes this town faster.`,
  ];
}

/** The one change that a replay shows would have helped. */
export function Remedy({ attempt }: { attempt: Attempt }): ReactElement {
  const { run, cancel } = useWorker(view.solver as Solver, explain);
  const [lines, setLines] = useState([`${REPLAYING}…`]);
  useEffect(() => {
    void run(
      REPLAYING,
      (solver) => solver.findRemedy(attempt),
      (finding) => setLines(describeFinding(attempt.setup, finding)),
      () => setLines([t`That could not be worked out. Please try again.`]),
    );
    return cancel;
  }, [attempt, run, cancel]);
  return (
    <div className="island-remedy" aria-live="polite">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

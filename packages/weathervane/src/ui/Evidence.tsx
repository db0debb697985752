import type { ReactElement } from 'react';
import type { Step } from '../rules/coach/facts.ts';
import { ROOF } from './layout.ts';
import type { Plan } from './plan.ts';
import { Shafts } from './Shafts.tsx';
import { describeNote, type Note } from './words.ts';

/** The counts to write on the houses at the last of these steps. */
function notesAt(steps: Step[]): Map<number, Note> {
  const step = steps[steps.length - 1];
  const isSupposing = step.rule === 'suppose' || step.rule === 'follow';
  const notes = new Map(step.resting.map((vane): [number, Note] => [vane, { kind: 'done', turns: 0 }]));
  const supposed = isSupposing ? steps.slice(steps.findLastIndex(({ rule }) => rule === 'suppose')) : [];
  for (const { vane, turns } of step.rule === 'cheaper' ? step.trail : supposed)
    notes.set(vane, { kind: 'supposed', turns });
  if (isSupposing) return notes;
  const isEven = step.rule === 'parity' && step.unit < 4;
  return notes.set(step.vane, {
    kind: step.turns > 0 ? 'turn' : isEven ? 'even' : 'done',
    turns: step.turns,
  });
}

/** The last of these steps on the board: its vanes framed, the links into them lit, and the rest veiled. */
export function Evidence({ plan, steps }: { plan: Plan; steps: Step[] }): ReactElement {
  const { evidence, resting } = steps[steps.length - 1];
  const notes = notesAt(steps);
  const links = plan.links.filter(({ to }) => evidence.includes(to));
  const isShown = (vane: number): boolean =>
    evidence.includes(vane) || notes.has(vane) || links.some(({ from }) => from === vane);
  return (
    <>
      {plan.roofs.map(({ x, y }, vane) => (
        <rect
          key={vane}
          className={
            evidence.includes(vane) ? 'evidence-frame' : isShown(vane) ? 'evidence-clear' : 'evidence-veil'
          }
          x={x + 3}
          y={y + 2}
          width={ROOF.width - 6}
          height={plan.roofHeight - 3}
          rx="11"
        />
      ))}
      <Shafts links={links} settled={resting} />
      {[...notes].map(([vane, note]) => {
        const { x, y } = plan.roofs[vane];
        return (
          <g key={vane} className="evidence-note" data-kind={note.kind}>
            <rect x={x + 26} y={y + 72} width="48" height="23" rx="11.5" />
            <text x={x + 50} y={y + 89.5}>
              {describeNote(note)}
            </text>
          </g>
        );
      })}
    </>
  );
}

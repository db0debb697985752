import { t } from '@lingui/core/macro';
import { clockTime } from '@parlour/play/words';
import type { Paper } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Content, Island, Kind, Placement, Terrain } from '../rules/content.ts';
import { formatScenario } from '../rules/scenario-shape.ts';
import { pointOf, terrainAt } from '../rules/terrain.ts';
import { describeGoods, describePoint, named, TERRAINS } from '../words/names.ts';
import { coastPath, coastsOf } from './scene/coast.ts';
import type { Solver } from './solver.worker.ts';

// Each is drawn from a cell's top left corner, a cell being 1 wide.
const TREE = 'm.5.08.34.64h-.26v.2h-.16v-.2h-.26z';
const ROCK = 'm.1.84.14-.46.3-.2.3.26.08.4z';
const WAVE = 'm.15.55q.17-.22.35 0t.35 0';
const SQUARE = 'h1v1h-1z';
const HOUSE = 'm.5-.3.8.7h-.2v.7h-1.2v-.7h-.2z';

function pathOver(island: Island, terrains: Terrain[], shape: string): string {
  const cells = Array.from({ length: island.width * island.height }, (_, cell) => pointOf(island, cell));
  return cells
    .map(({ x, y }) => (terrains.includes(terrainAt(island, x, y)) ? `M${x} ${y}${shape}` : ''))
    .join('');
}

function Picture({ setup: { island, start } }: { setup: Content }): ReactElement {
  const side = Math.max(island.width, island.height) + 2;
  return (
    <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <rect width={side} height={side} rx={side / 12} fill="#3aa6c9" />
      <g transform={`translate(${(side - island.width) / 2} ${(side - island.height) / 2})`}>
        <path d={coastPath(coastsOf(island), 0.1, 0.2)} fill="#96c961" stroke="#f4e3b2" strokeWidth="0.35" />
        <path d={pathOver(island, ['forest'], TREE)} fill="#23683d" />
        <path d={pathOver(island, ['rock'], ROCK)} fill="#6f7480" />
        <path d={start.buildings.map(({ x, y }) => `M${x} ${y}${HOUSE}`).join('')} fill="#b5402a" />
      </g>
    </svg>
  );
}

/** Null if the planner found none. */
type Answer = { plan: Placement[]; seconds: number } | null;

const letterAt = (index: number): string => String.fromCharCode(65 + index);

const describeKind = ({ name, cost, beside }: Kind, at: number): string =>
  beside
    ? t`${letterAt(at)}: ${named(name)}, ${cost} gold, beside ${TERRAINS[beside]}`
    : t`${letterAt(at)}: ${named(name)}, ${cost} gold`;

const describeStep = (step: Placement): string => t`${named(step.kind)} at ${describePoint(step)}.`;

function Board({
  setup,
  isAnswered,
  answer,
}: {
  setup: Content;
  isAnswered: boolean;
  answer?: Answer;
}): ReactElement {
  const { island, kinds, start } = setup;
  const { width, height } = island;
  const plan = (isAnswered && answer?.plan) || [];
  const verdict = answer
    ? t`Built in the order of the small numbers, it wins in ${clockTime(answer.seconds)}.`
    : t`No plan was found.`;
  const legend = kinds.map(describeKind);
  const wide = Math.max(width, height);
  const line = wide / 23;
  const down = Math.ceil(legend.length / 2);
  const top = height + 1.4 * line;
  const label = isAnswered
    ? [verdict, ...plan.map(describeStep)]
    : [
        t`Land, row by row: ${island.terrain?.join(' ') ?? TERRAINS.ground}`,
        ...start.buildings.map(describeStep),
        ...legend,
      ];
  return (
    <svg
      role="img"
      aria-label={label.join(' ')}
      viewBox={`-1 -1 ${wide + 1.1} ${top + 1 + (down + 0.4) * line}`}
      preserveAspectRatio="xMinYMin"
      textAnchor="middle"
      fontSize="0.5"
    >
      <path
        d={pathOver(island, ['ground', 'forest', 'rock'], SQUARE)}
        fill="none"
        stroke="#666"
        strokeWidth="0.03"
      />
      <path d={pathOver(island, ['water'], WAVE)} fill="none" stroke="#000" strokeWidth="0.04" />
      <path d={pathOver(island, ['forest'], TREE)} fill="none" stroke="#000" strokeWidth="0.05" />
      <path d={pathOver(island, ['rock'], ROCK)} fill="#777" />
      {Array.from({ length: wide }, (_, at) => (
        <g key={at}>
          {at < width && (
            <text x={at + 0.5} y="-0.25">
              {at}
            </text>
          )}
          {at < height && (
            <text x="-0.5" y={at + 0.68}>
              {at}
            </text>
          )}
        </g>
      ))}
      {[...start.buildings, ...plan].map(({ kind, x, y }, at) => {
        const step = at + 1 - start.buildings.length;
        return (
          <g key={at} transform={`translate(${x} ${y})`} fill={step > 0 ? '#000' : '#fff'}>
            <rect width="1" height="1" fill={step > 0 ? '#fff' : '#000'} stroke="#000" strokeWidth="0.06" />
            <text x="0.5" y={step > 0 ? 0.52 : 0.7} fontSize="0.55" fontWeight="700">
              {letterAt(kinds.findIndex(({ name }) => name === kind))}
            </text>
            {step > 0 && (
              <text x="0.5" y="0.9" fontSize="0.38">
                {step}
              </text>
            )}
          </g>
        );
      })}
      <g textAnchor="start" fontSize={line * 0.72}>
        {legend.map((words, at) => (
          <text key={at} x={Math.floor(at / down) * wide * 0.58 - 0.8} y={top + (at % down) * line}>
            {words}
          </text>
        ))}
        {isAnswered && (
          <text x="-0.8" y={top + down * line} fontWeight="700">
            {verdict}
          </text>
        )}
      </g>
    </svg>
  );
}

export const paper: Paper<Content, Solver, Answer> = {
  Picture,
  rules: t`Plan a settlement by writing buildings’ letters on open squares, and number them in the order that they go up. People come to houses that are supplied, and carriers walk every load to and from a warehouse, round buildings, rock and water. Keep the walks short, then try your plan on a screen.`,
  caption: ({ start }) =>
    start.stock
      ? t`${start.goal} people from ${start.gold} gold, with ${describeGoods(start.stock)} in each warehouse`
      : t`${start.goal} people from ${start.gold} gold`,
  async answer(setup, solver) {
    const { plan, seconds } = await solver.solve(formatScenario(setup));
    return plan && seconds !== null ? { plan, seconds } : null;
  },
  Board,
};

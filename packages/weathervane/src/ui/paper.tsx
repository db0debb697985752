import { plural, t } from '@lingui/core/macro';
import { listOf } from '@parlour/play/words';
import type { Paper } from '@parlour/ui';
import type { ReactElement } from 'react';
import { POSITIONS, stepsShort, timesTurned, type Level } from '../rules/level.ts';
import { COMPASS } from '../words/rules.ts';
import './roofs.css';

const ROW = 26;
const HEADING = 14;
const GAP = 12;
const MOST_ROWS = 12;
const LINKS_AT = 80;
const BOX = 32;
const LETTER_WIDTH = 5.6;
const ARROW = 'M0-8l3.4 6.4H.9V7H-.9v-8.6h-2.5z';

interface BoardProps {
  setup: Level;
  isAnswered: boolean;
}

const turnedTo = (direction: number): string => `rotate(${(direction * 360) / POSITIONS})`;

const linksOf = ({ links }: Level, vane: number): number[] => links[vane].map((other) => other + 1);

function describeRow({ setup, isAnswered }: BoardProps, vane: number): string {
  if (isAnswered)
    return t`Vane ${vane + 1}: ${plural(timesTurned(setup.solution, vane), { one: '# turn', other: '# turns' })}.`;
  const pinned = setup.pinned.includes(vane) ? t`, pinned` : '';
  const links = setup.links[vane].length > 0 ? t`, also turns ${listOf(linksOf(setup, vane))}` : '';
  return t`Vane ${vane + 1}: ${stepsShort(setup.start[vane], setup.target)} short${pinned}${links}.`;
}

function Row({ setup, isAnswered, vane, width }: BoardProps & { vane: number; width: number }): ReactElement {
  const [direction, boxMiddle] = [setup.start[vane], width - BOX / 2];
  const isPinned = setup.pinned.includes(vane);
  return (
    <>
      <path d={`M0 ${ROW / 2}h${width}M${LINKS_AT - 5} ${ROW / 2}v${-ROW}`} stroke="#000" strokeWidth="0.3" />
      <text x="8" y="4.5" fontSize="13" fontWeight="700">
        {vane + 1}
      </text>
      <g transform="translate(32)">
        <circle r="9" fill="none" stroke="#000" strokeWidth="0.6" />
        <circle cy="-10" r="1.9" transform={turnedTo(setup.target)} />
        <path d={ARROW} transform={turnedTo(direction)} />
      </g>
      <text x="59" y="4.5" fontSize="13">
        {stepsShort(direction, setup.target)}
      </text>
      <text x={LINKS_AT} y="4" fontSize="11" textAnchor="start">
        {linksOf(setup, vane).join(', ') || '–'}
      </text>
      {!isPinned && (
        <rect x={width - BOX} y="-10" width={BOX - 1} height="20" rx="2" fill="none" stroke="#000" />
      )}
      {(isPinned || isAnswered) && (
        <text x={boxMiddle} y={isPinned ? 3 : 5} fontSize={isPinned ? 9 : 14} fontWeight="700">
          {isPinned ? t`pinned` : timesTurned(setup.solution, vane)}
        </text>
      )}
    </>
  );
}

/** A table, since shafts that cross cannot be followed without colour. */
function Board(props: BoardProps): ReactElement {
  const vanes = [...props.setup.start.keys()];
  const columns = Math.ceil(vanes.length / MOST_ROWS);
  const rows = Math.ceil(vanes.length / columns);
  const letters = Math.max(9, ...vanes.map((vane) => linksOf(props.setup, vane).join(', ').length));
  const width = LINKS_AT + letters * LETTER_WIDTH + BOX;
  return (
    <svg
      role="img"
      aria-label={vanes.map((vane) => describeRow(props, vane)).join(' ')}
      viewBox={`0 0 ${columns * (width + GAP) - GAP} ${HEADING + rows * ROW + 1}`}
      preserveAspectRatio="xMinYMin"
      textAnchor="middle"
    >
      {vanes.map((vane) => (
        <g key={vane} transform={`translate(${Math.floor(vane / rows) * (width + GAP)})`}>
          {vane % rows === 0 && (
            <g fontSize="8" fontWeight="700" transform="translate(0 9)">
              <path d={`M0 5h${width}`} stroke="#000" />
              <text textAnchor="start">{t`Vane`}</text>
              <text x="59">{t`Short`}</text>
              <text x={LINKS_AT} textAnchor="start">
                {t`Also turns`}
              </text>
              <text x={width - BOX / 2}>{t`Turns`}</text>
            </g>
          )}
          <g transform={`translate(0 ${HEADING + ((vane % rows) + 0.5) * ROW})`}>
            <Row {...props} vane={vane} width={width} />
          </g>
        </g>
      ))}
    </svg>
  );
}

/** The vanes in a ring, so that every link is a straight line. */
function Picture({ setup: { start, links, pinned } }: { setup: Level }): ReactElement {
  const count = start.length;
  const gap = Math.sin(Math.PI / Math.max(2, count));
  const ring = count === 1 ? 0 : 45 / (1 + 0.75 * gap);
  const radius = count === 1 ? 30 : 0.75 * gap * ring;
  const pointOf = (vane: number): string => {
    const angle = ((vane - 0.5) * 2 * Math.PI) / count;
    return `${ring * Math.sin(angle)} ${-ring * Math.cos(angle)}`;
  };
  const shafts = links.flatMap((dragged, vane) =>
    dragged.map((other) => `M${pointOf(vane)} ${pointOf(other)}`),
  );
  return (
    <svg viewBox="-50 -50 100 100" className="weathervane-picture rounded-lg" aria-hidden="true">
      <path d={shafts.join('')} stroke="var(--gold)" strokeWidth={Math.min(3, 20 / count)} />
      {start.map((direction, vane) => (
        <g key={vane} transform={`translate(${pointOf(vane)}) scale(${radius / 10}) ${turnedTo(direction)}`}>
          <circle
            r="10"
            fill={pinned.includes(vane) ? 'var(--gold)' : 'var(--face)'}
            stroke="var(--iron)"
            strokeWidth="0.8"
          />
          <path d={ARROW} fill={pinned.includes(vane) ? '#27303f' : 'var(--iron)'} />
        </g>
      ))}
    </svg>
  );
}

export const paper: Paper<Level> = {
  Picture,
  rules: t`Write how often to turn each vane so that all point with the wind, shown by the dot. A turn moves a vane one of eight steps clockwise, and with it each vane that it also turns, but no further vanes. “Short” is the steps that a vane needs; 8 or 16 more come to the same. A pinned vane is moved only by others. Try to take no more turns in all than par.`,
  caption: ({ target, par }) => t`Wind ${COMPASS[target]}, par ${par}`,
  Board,
};

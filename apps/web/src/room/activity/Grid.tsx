import { t } from '@lingui/core/macro';
import { isSame } from '@parlour/play';
import { clockTime } from '@parlour/play/words';
import type { Attempt, Sheet } from '@parlour/protocol/schemas/activities';
import { memo, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { shareOf } from './places.ts';
import { describeAttempt, nameRound } from './words.ts';
import './grid.css';

type Mark = Omit<Attempt, 'player' | 'puzzle' | 'movedAt' | 'seenAt'>;

interface RowProps {
  row: Sheet['rows'][number];
  count: number;
  isMatch: boolean;
  isAway: boolean;
  /** By puzzle. */
  marks: (Mark | undefined)[];
  stuckOn?: number;
}

function cellOf(mark: Mark | undefined, puzzle: number, isStuck: boolean): ReactElement {
  if (!mark) return <td key={puzzle} tabIndex={-1} aria-label={describeAttempt()} />;
  const { isWon, assisted, done, total, seconds } = mark;
  return (
    <td
      key={puzzle}
      tabIndex={-1}
      aria-label={isStuck ? t`${describeAttempt(mark)}, stuck` : describeAttempt(mark)}
      data-state={isWon ? 'solved' : isStuck ? 'stuck' : 'begun'}
      data-helped={assisted || undefined}
      style={isWon ? undefined : { backgroundSize: `100% ${100 * shareOf(mark)}%` }}
    >
      {!isWon ? `${done}/${total}` : seconds === undefined ? '✓' : clockTime(seconds)}
    </td>
  );
}

/** There may be 4,000 cells, so a row is drawn again only when it has changed. */
const Row = memo(function Row({ row, count, isMatch, isAway, marks, stuckOn }: RowProps): ReactElement {
  return (
    <tr>
      <th scope="row" tabIndex={-1}>
        <bdi>{row.name}</bdi> {(row.isGone || isAway) && <small>{row.isGone ? t`left` : t`away`}</small>}
      </th>
      <td tabIndex={-1} data-total>
        {isMatch ? row.points : row.solved}
      </td>
      {Array.from({ length: count }, (_, puzzle) => cellOf(marks[puzzle], puzzle, puzzle === stuckOn))}
    </tr>
  );
}, isSame);

const STEPS: Record<string, [down: number, along: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The name and the total come before the puzzles. */
const LEADING = 2;

interface GridProps {
  sheet: Sheet;
  stuck: Attempt[];
  isHere(player: string): boolean;
  /** Without a member, the puzzle's heading was chosen. */
  onOpen(puzzle: number, member?: string): void;
}

/** Members by puzzles. It is one stop for Tab, and the arrows move within it. */
export function Grid({ sheet, stuck, isHere, onOpen }: GridProps): ReactElement {
  const { rows, count, kind, puzzles = [] } = sheet;
  const marks = new Map(rows.map(({ id }) => [id, [] as RowProps['marks']]));
  for (const { player, puzzle, movedAt: _moved, seenAt: _seen, ...mark } of sheet.attempts) {
    const own = marks.get(player);
    if (own) own[puzzle] = mark;
  }

  function placeOf({ target }: MouseEvent | KeyboardEvent): [row: number, column: number] {
    const cell = (target as Element).closest<HTMLTableCellElement>('td, th');
    return [cell?.closest('tr')?.rowIndex ?? 0, cell?.cellIndex ?? 0];
  }

  function open(event: MouseEvent | KeyboardEvent): void {
    const [row, column] = placeOf(event);
    const [puzzle, member] = [column - LEADING, rows[row - 1]?.id];
    if (puzzle >= 0 && (!member || marks.get(member)?.[puzzle]?.isWon === false)) onOpen(puzzle, member);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTableElement>): void {
    const { key, currentTarget: table } = event;
    const [row, column] = placeOf(event);
    const [down = 0, along = 0] = STEPS[key] ?? [];
    const across = along * (getComputedStyle(table).direction === 'rtl' ? -1 : 1);
    const to = key === 'Home' ? 0 : key === 'End' ? count + LEADING - 1 : column + across;
    if (key === 'Enter') open(event);
    else if (key in STEPS || key === 'Home' || key === 'End') table.rows[row + down]?.cells[to]?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <div className="card class-grid">
      <table
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA builds a grid on a table
        role="grid"
        aria-label={t`Members by puzzles`}
        onClick={open}
        onKeyDown={onKeyDown}
        onFocus={({ target, currentTarget }) => {
          currentTarget.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
          target.setAttribute('tabindex', '0');
        }}
      >
        <thead>
          <tr>
            <th scope="col" tabIndex={0}>{t`Member`}</th>
            <th scope="col" tabIndex={-1} data-total>
              {kind === 'match' ? t`Points` : t`Solved`}
            </th>
            {puzzles.map((round, at) => (
              <th
                key={round.id}
                scope="col"
                tabIndex={-1}
                title={nameRound(round)}
                aria-label={t`Puzzle ${at + 1}`}
                data-puzzle
              >
                {at + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row
              key={row.id}
              row={row}
              count={count}
              isMatch={kind === 'match'}
              isAway={sheet.isOpen && !isHere(row.id)}
              marks={marks.get(row.id) ?? []}
              stuckOn={stuck.find(({ player }) => player === row.id)?.puzzle}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

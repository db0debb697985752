import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { standingMoves, type Round } from '@parlour/play';
import { Verdict } from '@parlour/play/session';
import {
  chordsOf,
  CommandButton,
  DailyResultButton,
  describeWhatStands,
  Dialog,
  Icon,
  lazyPart,
  playSound,
  ScoreToBeat,
  useKeysOf,
  type Handlers,
  type Session,
} from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, type ReactElement } from 'react';
import type { Ledger } from '../game.ts';
import { countKinds, gemsOf, parseBoard } from '../rules/board.ts';
import { isSwap, type Move } from '../rules/moves.ts';
import type { Table } from '../rules/puzzle.ts';
import { seatBoard, shiftSwaps } from '../rules/seating.ts';
import { inSwaps } from '../words/gems.ts';
import { describeResult } from './card.tsx';
import type { Solver } from './solver.worker.ts';
import { useDialogKeys } from './useDialogKeys.ts';
import { describeHelp } from './words.ts';

const JudgePanel = lazyPart(async () => ({ default: (await import('./hall/panels/inGame.tsx')).JudgePanel }));

interface ResultProps {
  round: Round<Table, Move, Ledger>;
  handlers: Handlers;
  session: Session<Table, Solver>;
}

/** A modal keeps keys from the board, but these should work in it just as they did a moment ago. */
function useCommandKey(command: string, handlers: Handlers): void {
  const keys = useKeysOf(command);
  useDialogKeys((event) => {
    const target = event.target as Element;
    const isFillingIn = target.closest('form') && !target.matches('[type=radio]');
    if (!target.closest('dialog') || isFillingIn || event.repeat) return;
    if (!chordsOf(event).some((chord) => keys.includes(chord))) return;
    event.preventDefault();
    handlers[command]?.({ held: false });
  });
}

/** Says that the table is cleared. Closing it resets the table. */
export default function Result({ session, round, handlers }: ResultProps): ReactElement {
  const { day, level, levels, onward } = session;
  const { setup: table, ledger } = round;
  const board = parseBoard(table.board);
  const swaps = standingMoves(round).filter(isSwap);
  const world = useWorld();
  const { result, stands, isSpoiled } = useTrait(world, Verdict) ?? Verdict.schema();
  const isHelped = ledger.hinted || ledger.lifted;
  const designId = table.design;
  const leadsOn = onward !== undefined || (table.id !== undefined && !designId);
  const fewest = table.solution?.length ?? Infinity;
  const spare = plural(table.swaps - swaps.length, { 0: 'none', other: '#' });

  useEffect(() => playSound('win'), []);
  useCommandKey('undo', handlers);
  useCommandKey('restart', handlers);
  useCommandKey('next', handlers);

  return (
    <Dialog
      small
      title={t`Table cleared`}
      describedBy="win-summary"
      onClose={() => handlers.restart?.({ held: false })}
    >
      <div className="grid gap-3">
        <div className="trophy" aria-hidden="true">
          {countKinds(gemsOf(board)).map(({ kind }) => (
            <span key={kind} className="gem" data-kind={kind} />
          ))}
        </div>
        <div id="win-summary" className="grid gap-1">
          <p>
            <Trans>
              You cleared <bdi className="font-semibold">{table.title}</bdi> in {inSwaps(swaps.length)}, with{' '}
              {spare} to spare.
            </Trans>
          </p>
          {stands && <p className="font-semibold">{describeWhatStands(world, describeResult)}</p>}
          <ScoreToBeat session={session} isQuiet />
          {result?.perfect && (
            <p className="flex items-center gap-1.5 font-semibold text-brass">
              <Icon name="star" /> {t`Flawless: as short as the table’s own solution.`}
            </p>
          )}
          {isHelped && (
            <p className="text-sm text-muted">{t`With ${describeHelp(ledger, isSpoiled)}, this game does not count for judging or records.`}</p>
          )}
          {!isHelped && fewest < swaps.length && (
            <p className="text-sm text-muted">{t`It can be done in ${fewest}.`}</p>
          )}
        </div>
        {designId && !isHelped && (
          <JudgePanel
            designId={designId}
            title={table.title}
            board={table.board}
            solution={shiftSwaps(swaps, seatBoard(board), board)}
          />
        )}
        <div className="flex flex-wrap gap-2 *:flex-auto">
          {day && result && (
            <DailyResultButton
              game="gemology"
              title={session.view.saves.title}
              describe={describeResult}
              day={day}
              result={stands ?? result}
            />
          )}
          <CommandButton command="restart" data-autofocus={!leadsOn || undefined}>
            {t`Play again`}
          </CommandButton>
          <CommandButton
            command="next"
            look={leadsOn ? 'primary' : 'plain'}
            icon="next"
            data-autofocus={leadsOn || undefined}
          >
            {onward ?? (designId || (level && level !== levels?.at(-1)) ? t`Next table` : t`Another`)}
          </CommandButton>
        </div>
      </div>
    </Dialog>
  );
}

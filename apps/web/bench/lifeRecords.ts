// A week of each game's real dailies, won by its solver's answer, for the lifetime benchmark to repeat.
import * as gemology from '@parlour/gemology';
import * as island from '@parlour/island';
import {
  addDays,
  addRound,
  dailyRequest,
  type Game,
  type Result,
  type Rules,
  type Timeline,
} from '@parlour/play';
import * as queener from '@parlour/queener';
import * as weathervane from '@parlour/weathervane';
import { createWorld } from 'koota';
import { seatBoard, shiftSwaps } from '../../../packages/gemology/src/rules/seating.ts';
import { parseBoard } from '../../../packages/gemology/src/rules/board.ts';
import { history } from '../../../packages/island/src/ecs/history.ts';

export interface Win {
  timeline: Timeline<unknown, unknown, unknown>;
  result: Result;
}

const WEEK = Array.from({ length: 7 }, (_, at) => addDays('2026-01-05', at));

function winsOf<Setup>(game: Game<Setup>, movesFor: (setup: Setup) => unknown[]): Win[] {
  const play = game.play as Game<Setup>['play'] & Rules<Setup, unknown, unknown, unknown>;
  return WEEK.map((day) => {
    const setup = game.make.generate!(dailyRequest(game.options!, day));
    const moves = movesFor(setup);
    const [opening] = addRound(null, setup, play.freshLedger(setup)).rounds;
    const round = { ...opening, moves, played: moves.length };
    const end = moves.reduce((state, move) => {
      const outcome = play.apply(state, move);
      if (!outcome.ok) throw new Error(`${game.id} refuses a move of its own answer.`);
      return outcome.state;
    }, play.start(setup));
    return { timeline: { rounds: [round], current: 0 }, result: play.result(end, round)! };
  });
}

/** An island takes seconds to make, so one of the usual size stands for the week. */
function islandWin(): Win {
  const setup = island.make.generate(dailyRequest(island.options, WEEK[3]));
  const actions = history.actions(createWorld());
  actions.load(history.opening(setup));
  actions.play({ type: 'plan', plans: island.help.answer(setup).plan! });
  while (actions.tick());
  const timeline = actions.timeline();
  return { timeline, result: history.play.result(actions.state(), actions.round())! };
}

/** By game. Fred has no daily, so a second copy of Queener's is kept under its name as the fifth. */
export function weekOfWins(): Record<string, Win[]> {
  const queens = winsOf(queener, ({ solution }) =>
    solution.flatMap((column, row) => {
      const cells = solution.map((_, at) => row * solution.length + at);
      return [
        { type: 'cross', cells: cells.toSpliced(column, 1), at: row * 20 },
        { type: 'queen', cells: [cells[column]], at: row * 20 + 10 },
      ];
    }),
  );
  return {
    weathervane: winsOf(weathervane, (setup) => weathervane.help.answer(setup).turns!),
    queener: queens,
    gemology: winsOf(gemology, ({ board, solution }) =>
      shiftSwaps(solution!, parseBoard(board), seatBoard(parseBoard(board))),
    ),
    island: [islandWin()],
    fred: queens,
  };
}

export type Stored = [key: string, envelope: { version: number; data: unknown }];

/** A year's records up to the day before `today`. It is also sent to the page, so it uses nothing from outside. */
export function recordsOfYear(
  week: Record<string, Win[]>,
  year: number,
  from: string,
  today: string,
): Stored[] {
  const records: Stored[] = [];
  for (const [game, wins] of Object.entries(week)) {
    const results: Record<string, unknown> = {};
    for (let touched = Date.UTC(year, 0, 1, 12); touched < Date.UTC(year + 1, 0); touched += 86_400_000) {
      const day = new Date(touched).toISOString().slice(0, 10);
      if (day < from || day >= today) continue;
      const id = `daily:${day}`;
      const { timeline, result } = wins[new Date(touched).getUTCDay() % wins.length];
      results[id] = { ...result, firstSolved: day, at: touched };
      records.push([`${game}:puzzle:${id}`, { version: 3, data: { id, status: 'won', touched, timeline } }]);
      // Under a board's fingerprint, which falls anywhere among the keys.
      const known = `${game}:known:${(Math.imul(touched / 86_400_000, 2_654_435_761) >>> 0).toString(36)}`;
      records.push([known, { version: 1, data: { by: [`won ${id}`], seconds: 0, touched } }]);
    }
    if (Object.keys(results).length > 0)
      records.push([`${game}:dailies:${year}`, { version: 2, data: results }]);
  }
  return records;
}

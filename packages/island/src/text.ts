// Island for the command and the server. A drawing is a format that is read back, so it stays English.
import { inputError } from '@parlour/play';
import { clockTime, type TextGame } from '@parlour/play/words';
import { isPlayed, secondsToWin } from './ecs/replayed.ts';
import * as game from './game.ts';
import type { Content } from './rules/content.ts';
import { readScenario } from './rules/scenario-text.ts';
import { explain } from './words/faults.ts';

const SCENARIO_LINE = /^Scenario: (\{.*)$/gm;

/** The scenario that a drawing opens with. Any other text is left as it is. */
function undraw(text: string): string {
  const [line, another] = text.trimStart().matchAll(SCENARIO_LINE);
  if (another) throw inputError({ code: 'several-boards' });
  return line?.index === 0 ? line[1] : text;
}

function draw({ board, plan: order, seconds }: game.Answer): string {
  const { id, name, brief, island, start, medals } = readScenario(board);
  const rows = Array.from({ length: island.height }, (_, y) =>
    Array.from({ length: island.width }, (_, x) => island.terrain?.[y][x] ?? '.'),
  );
  for (const { x, y } of start.buildings) rows[y][x] = '@';
  const steps = (order ?? []).map(({ kind, x, y }, at) => {
    rows[y][x] = String(at + 1);
    return `${String(at + 1).padStart(3)}  ${kind} at ${x},${y}`;
  });
  const line = (cells: (string | number)[]): string => cells.map((cell) => String(cell).padStart(3)).join('');
  return [
    // A generated island is written down nowhere else, and its map does not show its economy.
    ...(id === 'endless' ? [`Scenario: ${board}`, ''] : []),
    `${name}: ${start.goal} people from ${start.gold} gold, par ${clockTime(medals.gold)}`,
    brief,
    line(['', ...rows[0].keys()]),
    ...rows.map((row, y) => line([y, ...row])),
    '~ water, # rock, T forest, @ already built',
    ...steps,
    seconds === null
      ? 'No winning plan was found, though there may be one.'
      : `Won in ${clockTime(seconds)}.`,
  ].join('\n');
}

export const island: TextGame<Content, game.Answer> = {
  ...game,
  check: {
    ...game.check,
    isSlow: true,
    solution: (terms, claimed) =>
      isPlayed(claimed)
        ? secondsToWin(readScenario(terms.board), claimed)
        : game.check.solution(terms, claimed),
  },
  explain,
  terminal: { size: 'the side', draw, undraw },
};

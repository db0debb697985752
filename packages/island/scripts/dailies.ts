// Makes a month's dailies ahead of time, a board a line: `pnpm --filter @parlour/island dailies 2027-07 2027-08`.
import { writeFileSync } from 'node:fs';
import { addDays, dailyRequest } from '@parlour/play';
import { make, options, puzzle } from '../src/game.ts';

for (const month of process.argv.slice(2)) {
  const boards: string[] = [];
  for (let day = `${month}-01`; day.startsWith(month); day = addDays(day, 1))
    boards.push(`${puzzle.write(make.generate(dailyRequest(options, day))).board}\n`);
  writeFileSync(new URL(`../src/content/dailies/${month}.txt`, import.meta.url), boards.join(''));
}

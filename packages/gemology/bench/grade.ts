// Prints the named tables' grades, easiest first, and fails if they are not played in that order.
import { TABLES } from '../src/content/tables.ts';
import { byDifficulty, gradeOf } from './difficulty.ts';

const graded = TABLES.map((table) => ({ id: table.id, ...gradeOf(table) })).toSorted(byDifficulty);
console.table(graded);
if (graded.some(({ id }, at) => id !== TABLES[at].id)) {
  console.error('src/content/tables.ts is in another order.');
  process.exitCode = 1;
}

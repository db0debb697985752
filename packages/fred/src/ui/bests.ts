import { progressOf, recordResult, type Progress } from '@parlour/play/storage';
import type { Game, Table } from '../rules/index.ts';

const idOf = ({ mode, level }: Table): string => `level:${mode}-${level}`;

export const progress = progressOf('fred');

export const bestOf = (kept: Progress, table: Table): number => kept[idOf(table)]?.score ?? 0;

/** A challenge can be learnt by heart, so it sets no record. */
export function keepBest({ setup, runs }: Game): void {
  const score = Math.max(...runs.map((run) => run.score));
  if (setup.toBeat !== undefined || score <= bestOf(progress.read(), setup)) return;
  recordResult('fred', idOf(setup), { score, higherWins: true, summary: `length ${score}`, assisted: false });
}

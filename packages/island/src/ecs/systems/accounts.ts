import type { World } from 'koota';
import { report } from '../messages.ts';
import { Accounts, Budget, Scenario, Treasury } from '../traits.ts';

const SECONDS_A_MINUTE = 60;

/** Pays one tick's share of the budget, in whole numbers so that no rounding can drift. */
export function settleAccounts(world: World): void {
  const content = world.get(Scenario)!;
  const ticksAMinute = content.clock.ticksPerSecond * SECONDS_A_MINUTE;
  const { tax, upkeep } = world.get(Budget)!;
  const { change, debtTicks } = world.get(Accounts)!;
  const due = change + tax - upkeep;
  const coins = Math.trunc(due / ticksAMinute);
  const before = world.get(Treasury)!.gold;
  const gold = before + coins;
  if (coins !== 0) world.set(Treasury, { gold });
  // Creditors wait while a debt is being paid off.
  const overdue = tax > upkeep ? debtTicks : debtTicks + 1;
  world.set(Accounts, { change: due - coins * ticksAMinute, debtTicks: gold < 0 ? overdue : 0 });
  if (gold < 0 && before >= 0) report(world, { code: 'debt' });
}

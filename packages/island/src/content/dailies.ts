import type { Day } from '@parlour/play';
import type { Content } from '../rules/content.ts';
import { readScenario } from '../rules/scenario-text.ts';

const MONTHS = import.meta.glob<string>('./dailies/*.txt', { query: '?raw', import: 'default' });

/** A daily takes a slow phone seconds to make and prove, so scripts/dailies.ts has made some months' already. */
export async function knownDaily(day: Day): Promise<Content | undefined> {
  const board = (await MONTHS[`./dailies/${day.slice(0, 7)}.txt`]?.())?.split('\n')[Number(day.slice(8)) - 1];
  return board ? readScenario(board) : undefined;
}

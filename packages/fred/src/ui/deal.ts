import { createRandom } from '@parlour/play';
import { freshSeed } from '@parlour/ui';
import type { World } from 'koota';
import { fredActions } from '../ecs/actions.ts';
import { deal, type Setup, type Table } from '../rules/index.ts';
import { options } from './records.ts';

export const dealAfresh = ({ mode, level }: Table): Setup =>
  deal({ ...options.read(), mode, level }, createRandom(freshSeed()));

/** Another game at this table. A challenge starts over on its own sequence. */
export function redeal(world: World): void {
  const { game, reset } = fredActions(world);
  const { setup } = game();
  reset(setup.toBeat === undefined ? dealAfresh(setup) : setup);
}

/** Brings a game that has not begun into line with the options. */
export function followOptions(world: World): void {
  const { setup, turn } = fredActions(world).game();
  const terms = ({ lives, seats }: Setup): string => JSON.stringify([lives, seats.map(({ name }) => name)]);
  if (turn.event === 'dealt' && terms(setup) !== terms(dealAfresh(setup))) redeal(world);
}

import { createRandom } from '@parlour/play';
import { freshSeed, type SavedGameSpec } from '@parlour/ui';
import { history, type Ledger } from '../ecs/history.ts';
import { deal, readChallenge, type Game, type Move, type Setup, type Table } from '../rules/index.ts';
import { options, saves } from './records.ts';

export const dealAfresh = ({ mode, level }: Table): Setup =>
  deal({ ...options.read(), mode, level }, createRandom(freshSeed()));

export const savedGame: SavedGameSpec<Setup, Game, Move, Ledger> = {
  history,
  saves,
  first: () => dealAfresh({ mode: 'classic', level: 'easy' }),
  link: (params) => readChallenge(params.get('board') ?? ''),
};

import type { Content } from '../rules/index.ts';
import { CLOCK, FISHERY, HOUSE, LUMBERJACK, SAWMILL, WAREHOUSE } from './kinds.ts';

export const FIRST_LANDING: Content = {
  id: 'first-landing',
  name: 'First Landing',
  brief: 'Open ground and one warehouse. Keep the walks short.',
  goods: ['logs', 'planks', 'fish'],
  kinds: [LUMBERJACK, SAWMILL, FISHERY, HOUSE, WAREHOUSE],
  island: { width: 16, height: 16 },
  clock: CLOCK,
  start: { gold: 300, goal: 50, buildings: [{ kind: 'Warehouse', x: 8, y: 8 }] },
  medals: { gold: 240, silver: 360 },
};

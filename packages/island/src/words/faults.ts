import { t } from '@lingui/core/macro';
import { i18n } from '@parlour/play/language';
import { wording } from '@parlour/play/words';
import { MAX_SIDE, type Fault, type Misplacement, type Obstacle } from '../rules/placement.ts';
import { called, describePoint, TERRAINS } from './names.ts';

export function describeObstacle(obstacle: Obstacle): string {
  if (obstacle.code === 'unknown-kind') return t`there is no kind called ${obstacle.kind}`;
  if (obstacle.code === 'outside') return t`it is out of bounds`;
  if (obstacle.code === 'occupied') return t`it would overlap ${called(obstacle.occupant)}`;
  const terrain = TERRAINS[obstacle.terrain];
  return obstacle.code === 'terrain'
    ? t`nothing can stand on ${terrain}`
    : t`it must stand beside ${terrain}`;
}

function misplaced({ number, building, obstacle, rival }: Misplacement): string {
  const place = describePoint(building);
  const why =
    obstacle.code === 'occupied' && rival
      ? t`it would overlap building ${rival} (${obstacle.occupant} at ${place})`
      : describeObstacle(obstacle);
  return t`${number} (${building.kind} at ${place}) cannot be placed: ${why}`;
}

export const explain: (fact: Fault) => string = wording<Fault>({
  empty: t`The scenario is empty.`,
  'cut-off': t`The scenario stops part of the way through; it may have been cut short.`,
  'not-json': t`The scenario is not valid JSON: check its commas, brackets and quotes.`,

  'stray-field': ({ path }) => t`A scenario has no field ${path}.`,
  'wrong-field': ({ path }) => t`The scenario’s ${path || t`description`} is missing or wrong.`,
  'not-number': ({ path }) => t`The scenario’s ${path} must be a number.`,
  'not-whole': ({ path }) => t`The scenario’s ${path} must be a whole number.`,
  'not-text': ({ path }) => t`The scenario’s ${path} must be text.`,
  'not-list': ({ path }) => t`The scenario’s ${path} must be a list.`,
  'not-object': ({ path }) => t`The scenario’s ${path} must be an object.`,
  'not-terrain': ({ path }) => t`The scenario’s ${path} must be a kind of terrain.`,
  'too-low': ({ path, limit = 0 }) => t`The scenario’s ${path} must be at least ${limit}.`,
  'too-high': ({ path, limit = 0 }) => t`The scenario’s ${path} must be at most ${i18n.number(limit)}.`,
  'too-many': ({ path, limit = 0 }) => t`The scenario’s ${path} must list at most ${limit}.`,
  'empty-list': ({ path }) => t`The scenario’s ${path} must not be empty.`,
  'blank-name': ({ path }) => t`The scenario’s ${path} must not be blank.`,
  'reserved-name': ({ path, given = '' }) => t`The scenario’s ${path} cannot be called ${given}.`,
  'good-name': ({ path }) => t`The scenario’s ${path} has a name that no good can have.`,
  'listed-twice': ({ name }) => t`In the scenario, ${name} is listed twice.`,
  'unlisted-good': ({ name }) => t`In the scenario, its goods do not list ${name}.`,
  'bad-sides': ({ width, height }) =>
    t`In the scenario, the island is ${width}×${height}, but must be from 1×1 to ${MAX_SIDE}×${MAX_SIDE}.`,
  'bad-terrain': ({ width, height }) =>
    t`In the scenario, the island's terrain is not ${width}×${height} of the signs . ~ # T.`,
  misplaced: (fact) => t`In the scenario, building ${misplaced(fact)}.`,
  'misplaced-start': (fact) => t`In the scenario, starting building ${misplaced(fact)}.`,
  'misplaced-step': (fact) => t`In the plan, building ${misplaced(fact)}.`,
  'barren-seed': t`No island that can be won came of that seed. Try another.`,
  'malformed-solution': t`The solution must be a list of buildings, each with a kind, x and y.`,
  'not-won': t`The plan does not settle enough people, or takes too long to.`,
  'town-cut-off': t`Its town stops part of the way through; it may have been cut short.`,
  'town-misfit': t`Its town cannot be built on this island.`,
  'town-too-long': t`Its town took too long to build.`,
});

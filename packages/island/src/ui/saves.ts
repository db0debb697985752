import { defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import { SCENARIOS } from '../content/scenarios.ts';
import { history, type Help, type Step } from '../ecs/history.ts';
import { contentSchema, keptSnapshotSchema, saveSchema, stepSchema } from '../ecs/save-schema.ts';
import { attemptsIn } from '../ecs/save.ts';
import type { Content } from '../rules/index.ts';
import { formatScenario } from '../rules/scenario-text.ts';

/** The named scenario that this is in every detail: a link may borrow an id for an island of its own. */
export const namedAs = (content: Content): Content | undefined =>
  SCENARIOS.find((named) => named.id === content.id && formatScenario(named) === formatScenario(content));

export const saves = defineSaves<Content, Step, Help>({
  game: 'island',
  title: 'Island',
  history,
  identify: (content) => (namedAs(content) ? { level: content.id } : { board: formatScenario(content) }),
  nameOf: ({ name }) => name,
  setup: contentSchema,
  move: stepSchema,
  ledger: v.object({ hinted: v.boolean() }),
  snapshot: keptSnapshotSchema,
  firstVersion: v.pipe(saveSchema, v.transform(attemptsIn)),
});

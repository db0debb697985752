// A board's text has its name and brief in English. Where those are ours, these messages are shown in their place.
import { leftToRight } from '@parlour/play/words';
import { t } from '@lingui/core/macro';
import { SCENARIOS } from '../content/scenarios.ts';
import type { Content } from '../rules/content.ts';
import { BRIEFS, type Problem } from '../rules/generator/names.ts';

// oxfmt-ignore
const LEVELS: Record<string, [name: string, brief: string]> = {
  'first-landing': [t`First Landing`, t`Open ground and one warehouse. Keep the walks short.`],
  'timber-and-tide': [t`Timber and Tide`, t`The forest is in the west and the fish are in the east. Lumberjacks now need trees, and fisheries a coast.`],
  'the-pass': [t`The Pass`, t`One gap in the ridge joins the woods to the shore. Every trip through it is a long one, and one building can block it.`],
  'the-skerry': [t`The Skerry`, t`There is no room for more houses, so build better ones: cloth turns a cottage of five into a townhouse of ten.`],
  'the-lagoon': [t`The Lagoon`, t`The only trees are near as the gull flies and far on foot. They need an outpost, and a clear way home.`],
  'three-sisters': [t`Three Sisters`, t`No carrier can cross the sound. No isle has room for everyone, and each must feed and house its own.`],
  'the-great-isle': [t`The Great Isle`, t`Mountains, a lake and a deep forest. One warehouse cannot serve a town: plan it in districts.`],
};

const POSED: Record<Problem, string> = {
  open: t`Woods, a shore and room to spare. Keep the walks short.`,
  copse: t`Only a few trees grow here. Save the ground beside them for lumberjacks.`,
  cliffs: t`Cliffs ring most of the coast, and the fishing is at the far end from the woods.`,
  waist: t`A narrow waist joins two halves, and the trees are all on one. Keep it clear.`,
  ridge: t`A ridge stands between the woods and the shore. Do not block the way through.`,
  purse: t`There is gold for little more than a start. Taxpayers must pay for the rest.`,
  lagoon: t`The land curls round a bay, so what looks near may be a long walk.`,
  crags: t`Rocks break up the ground, and one building can close a lane.`,
  twins: t`No carrier can cross the sound. Each isle that you settle must feed and house its own.`,
};

export const LEVEL_NAMES = Object.fromEntries(SCENARIOS.map(({ id }) => [id, LEVELS[id][0]]));

const MESSAGES = new Map([
  ...SCENARIOS.flatMap(({ id, name, brief }) =>
    [name, brief].map((text, at) => [text, LEVELS[id][at]] as const),
  ),
  ...Object.entries(BRIEFS).map(([problem, text]) => [text, POSED[problem as Problem]] as const),
]);

/** A generated island's name is a proper name, and stays as it is. */
export function nameOf({ name }: Content): string {
  const day = /^Daily, (\d{4}-\d\d-\d\d)$/.exec(name)?.[1];
  if (day) return t`Daily, ${{ day: leftToRight(day) }}`;
  return MESSAGES.get(name) ?? (name || t`A shared island`);
}

export const briefOf = ({ brief }: Content): string => MESSAGES.get(brief) ?? brief;

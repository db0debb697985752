import { capitalised, clockTime, plural } from '@parlour/play';
import type { Chronicle } from '../../ecs/chronicle.ts';
import type { Message } from '../../ecs/index.ts';
import type { Standing } from '../../ecs/inspection.ts';
import { medalFor, secondsAt, type Content } from '../../rules/index.ts';

const MESSAGES_SAID = 3;

export const timeAt = (content: Content, tick: number): string => clockTime(secondsAt(content, tick));

export const describeIsland = ({ island, start, medals }: Content): string =>
  `${island.width}×${island.height}, ${start.goal} people, par ${clockTime(medals.gold)}`;

export const goalOf = ({ start, brief }: Content): string => `Settle ${start.goal} people. ${brief}`;

export const briefOf = ({ brief, medals }: Content): string => `${brief} Par is ${clockTime(medals.gold)}.`;

export const trendWord = (change = 0): string => ['falling', 'steady', 'rising'][Math.sign(change) + 1];

export const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;

export function describeStanding(standing: Standing): string {
  const { content, gold, income, population, tick, paused, planned } = standing;
  return [
    `${gold} gold, ${signed(income)} a minute.`,
    `${population} of ${content.start.goal} people.`,
    `Time ${timeAt(content, tick)}${paused ? ', paused' : ''}.`,
    ...(planned > 0 ? [`${plural(planned, 'building')} planned.`] : []),
  ].join(' ');
}

export const describeStock = ({ content, totals, trend }: Standing): string =>
  content.goods.map((good) => `${capitalised(good)} ${totals[good]}, ${trendWord(trend[good])}.`).join(' ');

export const describeLatest = (log: Message[]): string =>
  log
    .slice(-MESSAGES_SAID)
    .toReversed()
    .map(({ text }) => text)
    .join(' ') || 'No messages yet.';

export const describeDigest = (latest: string, more: number): string =>
  more > 0 ? `${latest} ${more} more in Messages.` : latest;

export const describeSpeed = (speed: number): string => `Running at ${speed}×.`;
export const PAUSED = 'Paused.';
export const ONE_STEP = 'One step.';
export const NO_EARLIER = 'The clock can go back no further.';
export const NOTHING_TO_KEEP = 'Nothing has been built yet.';

export const describeRewind = (standing: Standing): string => `Rewound. ${describeStanding(standing)}`;

export const describeJump = (time: string, events: string[]): string =>
  `Paused at ${time}. ${events.join(' ') || 'Nothing has happened.'}`;

export const describeRetry = (planned: number): string =>
  planned === 0
    ? 'Back at the start, with nothing planned.'
    : `Back at the start, with ${plural(planned, 'building')} planned. Move or drop any, then run the clock.`;

export const summaryOf = (content: Content, seconds: number): string =>
  `${clockTime(seconds)}, ${medalFor(content, seconds)} medal`;

export const describeMedal = (content: Content, seconds: number): string =>
  `${capitalised(medalFor(content, seconds))} medal: ${clockTime(seconds)}, against a par of ${clockTime(content.medals.gold)}.`;

export const BANKRUPT =
  'The settlement is bankrupt. People pay tax, and they come only to houses that are supplied.';

export function describeTown(content: Content, { status, ticks }: Chronicle): string {
  const time = timeAt(content, ticks);
  if (status === 'won') return `This link’s town won in ${time}. Can you beat it?`;
  return `This link’s town ${status === 'lost' ? 'went bankrupt' : 'was still going'} at ${time}.`;
}

export function describeRace(seconds: number, rival: number): string {
  if (seconds === rival) return 'You tied with the link’s town.';
  return `You were ${clockTime(Math.abs(seconds - rival))} ${seconds < rival ? 'faster' : 'slower'} than the link’s town.`;
}

export const TOWN_UNRECORDED = 'This town’s beginning was not recorded, so it cannot go in a link.';

import type { Result } from '@parlour/play/storage';

type Rival = Pick<Result, 'score' | 'assisted'>;

/** The word ends the number, so that a link cut short is never read as a smaller score. */
export function readRival(text: string): Rival | undefined {
  const [, score, manner] = /^(0|[1-9]\d{0,6})-(helped|unaided)$/.exec(text) ?? [];
  return score ? { score: Number(score), assisted: manner === 'helped' } : undefined;
}

type Amount = (score: number) => string;

export const UNREADABLE_RIVAL = 'The score to beat in this link could not be read.';

const scoreOf = ({ score, assisted }: Rival, amount: Amount): string =>
  `${amount(score)}${assisted ? ' with help' : ''}`;

export const describeRival = (rival: Rival, amount: Amount): string =>
  `Your friend’s score to beat: ${scoreOf(rival, amount)}.`;

/** As among a player's own bests, any result without help is better than one with it. */
export function compareWithRival(mine: Result, rival: Rival, amount: Amount): string {
  const scores = `${scoreOf(mine, amount)} for you, ${scoreOf(rival, amount)} for them`;
  if (mine.assisted !== rival.assisted)
    return `${mine.assisted ? 'Your friend wins' : 'You beat your friend'} by taking no help: ${scores}.`;
  if (mine.score === rival.score) return `A tie with your friend: ${scores}.`;
  const isBetter = mine.higherWins ? mine.score > rival.score : mine.score < rival.score;
  return `${isBetter ? 'You beat your friend' : 'Your friend wins'}: ${scores}.`;
}

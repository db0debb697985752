import { t } from '@lingui/core/macro';
import { Verdict } from '@parlour/play/session';
import type { Result } from '@parlour/play';
import { useTrait, useWorld } from 'koota/react';
import { use, useEffect, type ReactNode } from 'react';
import { announce, messages } from '../feedback/announce.ts';
import { SiteContext, type GameCard, type GameEntry } from '../site.ts';
import { useLoaded } from '../lazyPart.tsx';

type Rival = Pick<Result, 'score' | 'assisted'>;

/** The word ends the number, so that a link cut short is never read as a smaller score. */
export function readRival(text: string): Rival | undefined {
  const [, score, manner] = /^(0|[1-9]\d{0,6})-(helped|unaided)$/.exec(text) ?? [];
  return score ? { score: Number(score), assisted: manner === 'helped' } : undefined;
}

type Amount = (score: number) => string;

const UNREADABLE_RIVAL = t`The score to beat in this link could not be read.`;

const scoreOf = ({ score, assisted }: Rival, amount: Amount): string =>
  assisted ? t`${amount(score)} with help` : amount(score);

const describeRival = (rival: Rival, amount: Amount): string =>
  t`Your friend’s score to beat: ${scoreOf(rival, amount)}.`;

/** As among a player's own bests, any result without help is better than one with it. */
export function compareWithRival(mine: Result, rival: Rival, amount: Amount): string {
  const scores = t`${scoreOf(mine, amount)} for you, ${scoreOf(rival, amount)} for them`;
  if (mine.assisted !== rival.assisted)
    return mine.assisted
      ? t`Your friend wins by taking no help: ${scores}.`
      : t`You beat your friend by taking no help: ${scores}.`;
  if (mine.score === rival.score) return t`A tie with your friend: ${scores}.`;
  const isBetter = mine.higherWins ? mine.score > rival.score : mine.score < rival.score;
  return isBetter ? t`You beat your friend: ${scores}.` : t`Your friend wins: ${scores}.`;
}

/** On opening, a screen reader is first told of the board that has the focus. */
const SAY_AFTER_MS = 600;

/** Joins the message in the live region, which it would otherwise replace before that was heard. */
function sayNext(text: string): void {
  const { live, shown } = messages.read();
  if (!live) return announce(text, { spokenOnly: true });
  const message = { ...live, aside: `${live.aside ?? ''} ${text}` };
  messages.write({ live: message, shown: shown === live ? message : shown });
}

const loadScoring = async (entry?: GameEntry): Promise<GameCard['scoring']> =>
  (await entry?.card())?.card.scoring;

interface RivalLineProps {
  game: string;
  beat: string;
  /** Where it is read out as part of something else. */
  isQuiet?: boolean;
}

/** The score that a friend's link carries, and after a win, how the two compare. */
export default function RivalLine({ game, beat, isQuiet }: RivalLineProps): ReactNode {
  const entry = use(SiteContext).games.find(({ id }) => id === game);
  const verdict = useTrait(useWorld(), Verdict);
  const result = verdict?.stands ?? verdict?.result;
  // Offline before the site is stored, the puzzle is played without it.
  const scoring = useLoaded(entry, loadScoring).value;

  const rival = readRival(beat);
  const text = !rival
    ? UNREADABLE_RIVAL
    : scoring &&
      (result ? compareWithRival(result, rival, scoring.amount) : describeRival(rival, scoring.amount));
  const isWon = Boolean(result);

  useEffect(() => {
    if (!text || isQuiet) return undefined;
    const timer = setTimeout(sayNext, isWon ? 0 : SAY_AFTER_MS, text);
    return () => clearTimeout(timer);
  }, [text, isQuiet, isWon]);

  return (
    text && <p className="text-sm font-semibold text-accent in-[.game-notes]:not-in-[dialog]:px-1">{text}</p>
  );
}

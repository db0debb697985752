import { Verdict } from '@parlour/play/session';
import { useTrait, useWorld } from 'koota/react';
import { use, useEffect, useState, type ReactNode } from 'react';
import type { GameCard } from '../entry.ts';
import { announce, messages } from '../feedback/announce.ts';
import { SiteContext } from '../site.ts';
import { compareWithRival, describeRival, readRival, UNREADABLE_RIVAL } from './beat.ts';

/** On opening, a screen reader is first told of the board that has the focus. */
const SAY_AFTER_MS = 600;

/** Joins the message in the live region, which it would otherwise replace before that was heard. */
function sayNext(text: string): void {
  const { live, shown } = messages.read();
  if (!live) return announce(text, { spokenOnly: true });
  const message = { ...live, aside: `${live.aside ?? ''} ${text}` };
  messages.write({ live: message, shown: shown === live ? message : shown });
}

interface RivalLineProps {
  game: string;
  beat: string;
  /** Where it is read out as part of something else. */
  isQuiet?: boolean;
}

/** The score that a friend's link carries, and after a win, how the two compare. */
export default function RivalLine({ game, beat, isQuiet }: RivalLineProps): ReactNode {
  const entry = use(SiteContext).games.find(({ id }) => id === game);
  const result = useTrait(useWorld(), Verdict)?.result;
  const [scoring, setScoring] = useState<GameCard['scoring']>();
  useEffect(() => {
    entry?.card().then(
      ({ card }) => setScoring(card.scoring),
      // Offline before the site is stored, the puzzle is played without it.
      () => {},
    );
  }, [entry]);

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

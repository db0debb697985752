import { capitalised, clockTime } from '@parlour/play';
import { recordResult } from '@parlour/play/storage';
import { Banner, CommandButton, focusGameArea } from '@parlour/ui';
import { useEffect, type ReactElement } from 'react';
import { GameClock, Scenario } from '../ecs/index.ts';
import { medalFor, secondsAt } from '../rules/index.ts';
import { useWatched } from './useWatched.ts';

/** The banner of a game that is over. A win is filed under `resultId`. */
export default function Result({ isWon, resultId }: { isWon: boolean; resultId: string }): ReactElement {
  const content = useWatched(Scenario);
  const seconds = useWatched(GameClock, ({ tick }) => secondsAt(content, tick));
  const medal = medalFor(content, seconds);

  useEffect(() => {
    // The palette is disabled by now, and may have had the focus.
    focusGameArea();
    const summary = `${clockTime(seconds)}, ${medal} medal`;
    if (isWon)
      recordResult('island', resultId, {
        score: seconds,
        summary,
        assisted: false,
        perfect: medal === 'gold',
      });
  }, [isWon, resultId, seconds, medal]);

  if (!isWon) {
    return (
      <Banner
        title="Game Over"
        lost
        actions={
          <CommandButton command="restart" look="primary">
            Try again
          </CommandButton>
        }
      >
        The settlement is bankrupt. People pay tax, and they come only to houses with planks and fish.
      </Banner>
    );
  }
  return (
    <Banner
      title="Victory"
      actions={
        <CommandButton command="next" look="primary">
          Next island
        </CommandButton>
      }
    >
      <p className="island-medal" data-medal={medal}>
        {capitalised(medal)} medal: {clockTime(seconds)}, against a par of {clockTime(content.medals.gold)}.
      </p>
    </Banner>
  );
}

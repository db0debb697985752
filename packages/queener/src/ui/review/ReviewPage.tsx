import { clockTime, currentRound } from '@parlour/play';
import { coversOf } from '@parlour/play/storage';
import { Alert, CommandButton, GameFrame, GameWorld, PageFrame, readingsOf, Stat } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useSearch } from 'wouter/use-browser-location';
import { history } from '../../ecs/history.ts';
import { Replay, replayActions, type Game } from '../../ecs/replaying.ts';
import type { Review } from '../../rules/coach/review.ts';
import { ShowWhy } from '../game/Controls.tsx';
import { PlayTable } from '../game/PlayTable.tsx';
import { boardText } from '../game/questions.ts';
import { saves } from '../game/saves.ts';
import { describeHeading } from '../game/words.ts';
import { useStudy } from '../useStudy.ts';
import { useHandlers } from './handlers.ts';
import { reviewKeymap } from './keys.ts';
import { Scrubber } from './Scrubber.tsx';
import { Summary, TimeSpent } from './Summary.tsx';
import { FAILED, NO_GAME, REVIEWING, summarise } from './words.ts';
import './review.css';

type Exit = { label: string; to: string };

/** The game in this slot, or else the last one won. A lost game must have been charged for the help. */
function finishedGame(asked: string | null): Game | undefined {
  const slot = asked ?? coversOf(saves.game).find(({ status }) => status === 'won')?.slot;
  const timeline = slot && saves.slot(slot).read()?.timeline;
  if (!timeline) return undefined;
  const game = currentRound(timeline);
  const status = history.statusOf(game);
  return status === 'won' || (status === 'lost' && game.ledger.helped) ? game : undefined;
}

function Replayer({ game, review, exit }: { game: Game; review: Review; exit: Exit }): ReactElement {
  const world = useWorld();
  const played = useTrait(world, history.Played);
  const step = played ? currentRound(played).played : 0;
  const { handlers, goTo } = useHandlers(game, review);
  const seconds = review.beats.slice(0, step).reduce((sum, beat) => sum + beat.seconds, 0);
  return (
    <GameFrame
      title="Queener review"
      subtitle={describeHeading(game.setup.name, game.setup)}
      className="queener [--notes-height:6.5rem]"
      exit={exit}
      keymap={reviewKeymap}
      handlers={handlers}
      help={
        <p>
          Step through the game. Before each long pause and each mistake, the board shows the easiest
          deduction that was waiting to be made. The time of each move is put down to the deduction that was
          waiting before it.
        </p>
      }
      levelsTitle="Summary"
      levels={(close) => (
        <Summary
          review={review}
          goTo={(place) => {
            close();
            goTo(place);
          }}
        />
      )}
      boardText={() => boardText(world)}
      stats={
        <>
          <Stat label="Move">{`${step} of ${game.played}`}</Stat>
          {review.spent.length > 0 && <Stat label="Time">{clockTime(seconds)}</Stat>}
        </>
      }
      brief={summarise(review)}
      notes={
        <>
          <div className="queener-offers">
            <ShowWhy />
          </div>
          <div className="wide-only">
            <TimeSpent review={review} />
          </div>
        </>
      }
      palette={<Scrubber beats={review.beats} step={step} goTo={goTo} />}
      controls={
        <>
          <CommandButton command="back">Back</CommandButton>
          <CommandButton command="forward">Forward</CommandButton>
          <CommandButton command="levels">Summary</CommandButton>
          <CommandButton command="moment" look="primary">
            Next snag
          </CommandButton>
        </>
      }
    >
      <PlayTable setup={game.setup} />
    </GameFrame>
  );
}

function Reviewing(): ReactNode {
  const [params] = readingsOf(useSearch());
  const [slot, from] = [params.get('game'), params.get('from')];
  const wanted = useMemo(() => finishedGame(slot), [slot]);
  const { game, review } = useTrait(useWorld(), Replay) ?? Replay.schema();
  const { open } = useActions(replayActions);
  const { progress, hasFailed } = useStudy(
    REVIEWING,
    wanted,
    ({ setup, moves, played, ledger }) =>
      (solver) =>
        solver.review(setup, moves.slice(0, played), ledger.began),
    (found, reviewed) => open(reviewed, found),
  );
  const exit = { label: 'Queener', to: from ? `/queener?${from}` : '/queener' };

  if (game && game === wanted) return <Replayer game={game} review={review} exit={exit} />;
  const notice = hasFailed ? <Alert>{FAILED}</Alert> : wanted ? progress : <p>{NO_GAME}</p>;
  return (
    notice && (
      <PageFrame title="Queener review" exit={exit}>
        {notice}
      </PageFrame>
    )
  );
}

export default function ReviewPage(): ReactElement {
  return (
    <GameWorld>
      <Reviewing />
    </GameWorld>
  );
}

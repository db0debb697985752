import { t } from '@lingui/core/macro';
import { currentRound, readingsOf } from '@parlour/play';
import { coversOf } from '@parlour/play/storage';
import { clockTime } from '@parlour/play/words';
import {
  Alert,
  CommandButton,
  GameFrame,
  GameWorld,
  PageFrame,
  puzzleName,
  RETURN,
  ShowWhy,
  Stat,
  useLoaded,
} from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { type ReactElement, type ReactNode } from 'react';
import { useSearch } from 'wouter/use-browser-location';
import { history } from '../../ecs/actions.ts';
import { Replay, replayActions, type Game } from '../../ecs/replaying.ts';
import { coach } from '../../ecs/squares.ts';
import type { Review } from '../../rules/coach/review.ts';
import { PlayTable } from '../game/PlayTable.tsx';
import { boardText } from '../game/questions.ts';
import { saves } from '../game/saves.ts';
import { describeHeading } from '../game/words.ts';
import { reviewKeymap } from '../keys.ts';
import { useStudy } from '../useSolver.ts';
import { useHandlers } from './handlers.ts';
import { Scrubber, Summary, TimeSpent } from './Summary.tsx';
import { summarise } from './words.ts';
import './review.css';

type Exit = { label: string; to: string };
type Named = Game & { name: string };

/** The game in this slot, or else the last one won. A lost game must have been charged for the help. */
function finishedGame(asked: string | null): Named | undefined {
  const slot = asked ?? coversOf(saves.game).find(({ status }) => status === 'won')?.slot;
  const kept = slot && saves.slot(slot).read();
  if (!kept) return undefined;
  const round = currentRound(kept.timeline);
  const game = { ...round, name: puzzleName(kept.id, saves.nameOf(round.setup)) };
  const status = history.statusOf(game);
  return status === 'won' || (status === 'lost' && game.ledger.helped) ? game : undefined;
}

/** A game of long ago has to be fetched first. */
const loadGame = async (slot: string | null): Promise<{ game?: Named }> =>
  saves.whenLoaded(slot ?? '', () => ({ game: finishedGame(slot) }));

function Replayer({ game, review, exit }: { game: Named; review: Review; exit: Exit }): ReactElement {
  const world = useWorld();
  const played = useTrait(world, history.Played);
  const step = played ? currentRound(played).played : 0;
  const { handlers, goTo } = useHandlers(game, review);
  const seconds = review.beats.slice(0, step).reduce((sum, beat) => sum + beat.seconds, 0);
  return (
    <GameFrame
      title={t`Queener review`}
      subtitle={describeHeading(game.name, game.setup)}
      className="queener [--notes-height:6.5rem]"
      exit={exit}
      keymap={reviewKeymap}
      handlers={handlers}
      help={
        <p>
          {t`Step through the game. Before each long pause and each mistake, the board shows the easiest deduction that was waiting to be made. The time of each move is put down to the deduction that was waiting before it.`}
        </p>
      }
      levelsTitle={t`Summary`}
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
          <Stat label={t`Move`}>{t`${step} of ${game.played}`}</Stat>
          {review.spent.length > 0 && <Stat label={t`Time`}>{clockTime(seconds)}</Stat>}
        </>
      }
      brief={summarise(review)}
      notes={
        <>
          <ShowWhy coach={coach} />
          <div className="wide-only">
            <TimeSpent review={review} />
          </div>
        </>
      }
      palette={<Scrubber beats={review.beats} step={step} goTo={goTo} />}
      controls={
        <>
          <CommandButton command="back">{t`Back`}</CommandButton>
          <CommandButton command="forward">{t`Forward`}</CommandButton>
          <CommandButton command="levels">{t`Summary`}</CommandButton>
          <CommandButton command="moment" look="primary">
            {t`Next snag`}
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
  const { value: found, hasFailed: isUnread } = useLoaded(slot, loadGame);
  const wanted = found?.game;
  const { game, review } = useTrait(useWorld(), Replay) ?? Replay.schema();
  const { open } = useActions(replayActions);
  const { progress, hasFailed } = useStudy(
    t`Going over the game`,
    wanted,
    (solver, { setup, moves, played, ledger }) => solver.review(setup, moves.slice(0, played), ledger.began),
    (study, reviewed) => open(reviewed, study),
  );
  const to: string = window.history.state?.back ?? (from ? `/queener?${from}` : '/queener');
  const exit = { label: t`Queener`, to, state: RETURN };

  if (wanted && game === wanted) return <Replayer game={wanted} review={review} exit={exit} />;
  const missing = <p>{t`There is no finished game to review here. Win a board, and choose Review.`}</p>;
  const failed = <Alert>{t`This game could not be reviewed. Reload to try again.`}</Alert>;
  const notice = hasFailed || isUnread ? failed : wanted ? progress : found && missing;
  return (
    notice && (
      <PageFrame title={t`Queener review`} exit={exit}>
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

// A round's board on a host's screen, where nothing is kept or counted: a member's game, or a walk through it.
import { t } from '@lingui/core/macro';
import { currentRound, type Timeline } from '@parlour/play';
import { Opened, SCRATCH } from '@parlour/play/session';
import { isolated } from '@parlour/play/words';
import { roomApi } from '@parlour/protocol/client';
import type { Round, Sheet } from '@parlour/protocol/schemas/activities';
import {
  Alert,
  Banner,
  CommandButton,
  GameFrame,
  PageFrame,
  type GameFrameProps,
  type View,
} from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import {
  createContext,
  use,
  useEffect,
  useMemo,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import * as v from 'valibot';
import { useLocation } from 'wouter';
import type { RoomView } from '../follow.ts';
import { useReply } from '../requests.ts';
import { RoundBoard } from './Play.tsx';
import { useGame } from './rounds.ts';
import { describeAttempt, NOT_LOADED } from './words.ts';

interface Shown {
  round: Round;
  subtitle: string;
  back: string;
  /** A member's game as their page sent it, and how they stand. */
  board?: unknown;
  standing?: string;
}

const ShownContext = createContext<(Shown & { view: View }) | undefined>(undefined);

function useShown(): Shown & { view: View; frame: Partial<GameFrameProps> } {
  const shown = use(ShownContext) as Shown & { view: View };
  const { subtitle, back } = shown;
  const exit = { label: t`Back`, to: back };
  return {
    ...shown,
    frame: { subtitle, exit, levels: undefined, share: undefined, packable: undefined, teachesKeys: false },
  };
}

function Showing({ Frame, ...shown }: Shown & { Frame: ComponentType<GameFrameProps> }): ReactNode {
  const { value: Page, hasFailed } = useGame(shown.round.game);
  if (hasFailed)
    return (
      <PageFrame title={shown.subtitle} exit={{ label: t`Back`, to: shown.back }}>
        <Alert>{NOT_LOADED}</Alert>
      </PageFrame>
    );
  return (
    Page && (
      <ShownContext value={{ ...shown, view: Page.view }}>
        <RoundBoard Page={Page} round={shown.round} slot={SCRATCH} Frame={Frame} isRace />
      </ShownContext>
    )
  );
}

/** Another device's word, so it is checked as a stored game is, and must be of this very board. */
function timelineOf({ saves, puzzle }: View, own: unknown, board: unknown): Timeline | undefined {
  const given = { id: SCRATCH, status: 'playing', touched: 0, timeline: { rounds: [board], current: 0 } };
  try {
    const { timeline } = v.parse(saves.slot(SCRATCH).spec.schema, given) ?? {};
    const isOurs = timeline && puzzle.write(currentRound(timeline).setup).board === puzzle.write(own).board;
    return isOurs ? timeline : undefined;
  } catch {
    return undefined;
  }
}

function LookFrame(props: GameFrameProps): ReactElement {
  const { view, board, standing, frame } = useShown();
  const world = useWorld();
  const isOpen = useTrait(world, Opened)?.slot === SCRATCH;
  const timeline = useMemo(
    () => (isOpen ? timelineOf(view, view.saves.history.actions(world).round().setup, board) : undefined),
    [isOpen, view, world, board],
  );
  useEffect(() => timeline && view.saves.history.actions(world).load(timeline), [timeline, view, world]);
  return (
    <GameFrame
      {...props}
      {...frame}
      className={`${props.className ?? ''} [&_[role=application]_*]:pointer-events-none`}
      handlers={{}}
      brief={undefined}
      banner={
        <Banner title={standing ?? ''}>
          {timeline
            ? t`This is their board. It follows their moves.`
            : board !== undefined && t`There is no board of theirs to show.`}
        </Banner>
      }
      notes={undefined}
      palette={undefined}
      controls={undefined}
      menu={undefined}
    />
  );
}

interface LookProps extends RoomView, Pick<Shown, 'round' | 'back'> {
  sheet: Sheet;
  puzzle: number;
  member: Sheet['rows'][number];
}

/** A member's board as it stands. */
export function Look({ room, sheet, puzzle, member, round, back }: LookProps): ReactElement {
  const attempt = sheet.attempts.find((each) => each.player === member.id && each.puzzle === puzzle);
  const { reply } = useReply(
    () => roomApi.board(room.code, sheet.id, puzzle, member.id),
    `${attempt?.seenAt}`,
  );
  return (
    <Showing
      Frame={LookFrame}
      round={round}
      back={back}
      subtitle={t`${isolated(member.name)}, puzzle ${puzzle + 1}`}
      standing={describeAttempt(attempt)}
      board={reply?.board}
    />
  );
}

function WalkFrame(props: GameFrameProps): ReactElement {
  const { view, back, frame } = useShown();
  const world = useWorld();
  const [, navigate] = useLocation();
  const { saves } = view;
  const isWon = useTrait(world, saves.history.Played) && saves.history.actions(world).status() === 'won';
  // Where a plain hint gives only an answer, the coach gives its reasons.
  const teach = props.handlers.coach ?? props.handlers.hint;

  function hint(press: { held: boolean }): void {
    saves.knowledge(saves.history.actions(world).round().setup)?.noteShown();
    void teach?.(press);
  }

  return (
    <GameFrame
      {...props}
      {...frame}
      className={`${props.className ?? ''} wide:[&_.game-message_*]:text-xl`}
      handlers={{
        ...props.handlers,
        hint,
        elsewhere: undefined,
        print: undefined,
        next: () => navigate(back),
      }}
      brief={t`Each hint gives the next step. Nothing here is kept.`}
      banner={
        isWon && (
          <Banner
            title={t`Solved`}
            actions={<CommandButton command="next" look="primary">{t`Back`}</CommandButton>}
          />
        )
      }
    />
  );
}

export const Walk = ({
  puzzle,
  ...shown
}: Pick<Shown, 'round' | 'back'> & { puzzle: number }): ReactElement => (
  <Showing Frame={WalkFrame} subtitle={t`Walk through puzzle ${puzzle + 1}`} {...shown} />
);

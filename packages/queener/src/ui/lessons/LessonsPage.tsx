import { t } from '@lingui/core/macro';
import { readingsOf } from '@parlour/play';
import { FULL_STOP } from '@parlour/play/words';
import {
  Alert,
  announce,
  CommandButton,
  freshSeed,
  GameFrame,
  GameWorld,
  PageFrame,
  ShowWhy,
  Stat,
} from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { drillActions, Drilling } from '../../ecs/drilling.ts';
import { coach } from '../../ecs/squares.ts';
import { DEDUCTIONS, STAR_DEDUCTIONS, type DeductionKind } from '../../rules/coach/advice.ts';
import type { Drill } from '../../rules/coach/drill.ts';
import { PlayTable } from '../game/PlayTable.tsx';
import { boardText } from '../game/questions.ts';
import { describeGoal } from '../game/words.ts';
import { keymap } from '../keys.ts';
import { useStudy } from '../useSolver.ts';
import { useHandlers } from './handlers.ts';
import { describeLesson, describeTask, LESSONS } from './words.ts';

const KINDS = [...DEDUCTIONS, ...STAR_DEDUCTIONS];

function LessonList({ current, close }: { current: DeductionKind; close(): void }): ReactElement {
  return (
    <ol className="grid gap-2 sm:grid-cols-2">
      {KINDS.map((kind, at) => (
        <li key={kind} className="grid">
          <Link
            href={`/queener/lessons?lesson=${kind}`}
            className="level"
            aria-current={kind === current || undefined}
            data-current={kind === current || undefined}
            data-autofocus={kind === current || undefined}
            onClick={close}
          >
            <span className="level-number">{at + 1}</span>{' '}
            <span className="min-w-0 flex-1">
              <span className="block font-semibold">{LESSONS[kind].name}</span>{' '}
              <span className="block text-xs text-muted">{LESSONS[kind].tip}</span>
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

const SETTING_OUT = t`Setting out a position`;

const introduce = (text: string): void => announce(text, { spokenOnly: true, clears: true });

function Lessons(): ReactNode {
  const world = useWorld();
  const [params] = readingsOf(useSearch());
  const asked = KINDS.find((kind) => kind === params.get('lesson')) ?? KINDS[0];
  const { drill, stage, streak } = useTrait(world, Drilling) ?? Drilling.schema();
  const kind = drill?.kind ?? asked;
  const { setOut } = useActions(drillActions);
  const { handlers, gestures } = useHandlers();
  const { run, progress, hasFailed } = useStudy(
    SETTING_OUT,
    asked,
    (solver, lesson) => solver.makeDrill(lesson, 'example'),
    (example) => {
      setOut(example, true);
      coach.show(world, example.answers[0]);
      // The first is heard on entering the board.
      if (drill)
        introduce([`${LESSONS[example.kind].name}${FULL_STOP}`, ...describeLesson(example)].join(' '));
    },
  );

  if (hasFailed)
    return (
      <PageFrame title={t`Queener lessons`}>
        <Alert>{t`The lesson could not be set out. Reload to try again.`}</Alert>
      </PageFrame>
    );
  if (!drill) return null;
  const { name, idea, tip } = LESSONS[kind];

  function begin(made: Drill): void {
    setOut(made, false);
    introduce(describeTask(made));
  }

  return (
    <GameFrame
      title={t`Queener lessons`}
      subtitle={name}
      className="queener queener-study"
      exit={{ label: t`Queener`, to: '/queener' }}
      keymap={keymap}
      handlers={{
        ...handlers,
        next: () => run(SETTING_OUT, (solver) => solver.makeDrill(asked, freshSeed()), begin),
      }}
      help={
        <>
          <h3>{name}</h3>
          <p>{describeGoal(drill.setup)}</p>
          <p>{`${idea} ${tip}`}</p>
          <p>
            {t`In each drill this is the easiest step that can be taken. Where there are several of its kind, any will do.`}
          </p>
        </>
      }
      levelsTitle={t`Lessons`}
      levels={(close) => <LessonList current={kind} close={close} />}
      share={() => ({ lesson: kind })}
      boardText={() => boardText(world)}
      progress={progress}
      stats={
        <>
          <Stat label={t`Lesson`}>{t`${KINDS.indexOf(kind) + 1} of ${KINDS.length}`}</Stat>
          <Stat label={t`In a row`}>{streak}</Stat>
        </>
      }
      brief={(stage === 'example' ? describeLesson(drill) : [describeTask(drill), tip]).map((text) => (
        <p key={text}>{text}</p>
      ))}
      notes={<ShowWhy coach={coach} />}
      controls={
        <>
          <CommandButton command="levels">{t`Lessons`}</CommandButton>
          <CommandButton command="hint" />
          <CommandButton
            command="next"
            icon="next"
            look={stage === 'example' || stage === 'done' ? 'primary' : 'plain'}
            className="col-span-full"
          >
            {stage === 'example' ? t`Try one` : t`Another`}
          </CommandButton>
        </>
      }
    >
      <PlayTable gestures={gestures} />
    </GameFrame>
  );
}

export default function LessonsPage(): ReactElement {
  return (
    <GameWorld>
      <Lessons />
    </GameWorld>
  );
}

import {
  Alert,
  announce,
  CommandButton,
  freshSeed,
  GameFrame,
  GameWorld,
  PageFrame,
  readingsOf,
  Stat,
} from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { type ReactElement, type ReactNode } from 'react';
import { useSearch } from 'wouter/use-browser-location';
import { queenerActions } from '../../ecs/actions.ts';
import { drillActions, Drilling } from '../../ecs/drilling.ts';
import { DEDUCTIONS } from '../../rules/coach/advice.ts';
import type { Drill } from '../../rules/coach/drill.ts';
import { ShowWhy } from '../game/Controls.tsx';
import { keymap } from '../game/keys.ts';
import { PlayTable } from '../game/PlayTable.tsx';
import { boardText } from '../game/questions.ts';
import { useStudy } from '../useStudy.ts';
import { useHandlers } from './handlers.ts';
import { LessonList } from './LessonList.tsx';
import { describeLesson, LESSONS, NOT_SET_OUT, SETTING_OUT } from './words.ts';

function Lessons(): ReactNode {
  const world = useWorld();
  const [params] = readingsOf(useSearch());
  const asked = DEDUCTIONS.find((kind) => kind === params.get('lesson')) ?? DEDUCTIONS[0];
  const { drill, stage, streak } = useTrait(world, Drilling) ?? Drilling.schema();
  const kind = drill?.kind ?? asked;
  const { setOut } = useActions(drillActions);
  const { handlers, gestures } = useHandlers(kind);
  const { showAdvice } = useActions(queenerActions);
  const { run, progress, hasFailed } = useStudy(
    SETTING_OUT,
    asked,
    (lesson) => (solver) => solver.makeDrill(lesson, 'example'),
    (example) => {
      setOut(example, true);
      showAdvice(example.answers[0]);
      // The first is heard on entering the board.
      if (drill)
        announce(`${LESSONS[example.kind].name}. ${describeLesson(example).join(' ')}`, {
          spokenOnly: true,
          clears: true,
        });
    },
  );

  if (hasFailed)
    return (
      <PageFrame title="Queener lessons">
        <Alert>{NOT_SET_OUT}</Alert>
      </PageFrame>
    );
  if (!drill) return null;
  const { name, idea, tip, task } = LESSONS[kind];

  function begin(made: Drill): void {
    setOut(made, false);
    announce(task, { spokenOnly: true, clears: true });
  }

  return (
    <GameFrame
      title="Queener lessons"
      subtitle={name}
      className="queener queener-study"
      exit={{ label: 'Queener', to: '/queener' }}
      keymap={keymap}
      handlers={{
        ...handlers,
        next: () => run(SETTING_OUT, (solver) => solver.makeDrill(asked, freshSeed()), begin),
      }}
      help={
        <>
          <h3>{name}</h3>
          <p>{`${idea} ${tip}`}</p>
          <p>
            In each drill this is the easiest step that can be taken. Where there are several of its kind, any
            will do.
          </p>
        </>
      }
      levelsTitle="Lessons"
      levels={(close) => <LessonList current={kind} close={close} />}
      share={() => ({ lesson: kind })}
      boardText={() => boardText(world)}
      progress={progress}
      stats={
        <>
          <Stat label="Lesson">{`${DEDUCTIONS.indexOf(kind) + 1} of ${DEDUCTIONS.length}`}</Stat>
          <Stat label="In a row">{streak}</Stat>
        </>
      }
      brief={(stage === 'example' ? describeLesson(drill) : [task, tip]).map((text) => (
        <p key={text}>{text}</p>
      ))}
      notes={
        <div className="queener-offers">
          <ShowWhy />
        </div>
      }
      controls={
        <>
          <CommandButton command="levels">Lessons</CommandButton>
          <CommandButton command="hint" />
          <CommandButton
            command="next"
            icon="next"
            look={stage === 'example' || stage === 'done' ? 'primary' : 'plain'}
            className="col-span-full"
          >
            {stage === 'example' ? 'Try one' : 'Another'}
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

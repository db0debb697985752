import { t } from '@lingui/core/macro';
import { FULL_STOP, listOf } from '@parlour/play/words';
import { useTrait, useWorld } from 'koota/react';
import { Fragment, useEffect, useEffectEvent, type ReactElement } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { cellId } from '../board/focus.ts';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { GameFrame, type GameFrameProps } from '../frame/GameFrame.tsx';
import type { View } from '../game/view.ts';
import { chordLabel, chordWords } from '../keys/chord.ts';
import { CommandButton } from '../keys/CommandButton.tsx';
import { remapped, type Handlers } from '../keys/keymap.ts';
import { useHasKeys } from '../keys/useHasKeys.ts';
import { settings } from '../settings.ts';
import { useStore } from '../watch.ts';
import { follow, Stage } from './course.ts';
import type { Guide } from './guide.ts';
import './guide.css';

export const refuse = (): void => announceRefusal(t`That can wait until after the guide.`);

/** Back to the puzzle that the guide was opened from. */
const leave = (): void =>
  navigate(location.pathname + (history.state?.from ?? ''), {
    replace: true,
    state: { isGuided: true },
  });

/** From outside, so that no game's cells need know of the guide. */
function useMarks(cells?: number[]): void {
  useEffect(() => {
    const marks = (cells ?? []).map((cell) => {
      const mark = Object.assign(document.createElement('span'), { className: 'guide-mark' });
      document.getElementById(cellId(cell))?.append(mark);
      return mark;
    });
    return () => marks.forEach((mark) => mark.remove());
  }, [cells]);
}

interface GuideFrameProps {
  view: View;
  guide: Guide;
  /** What the game asks of its frame. */
  frame: GameFrameProps;
}

/** The game's frame with nothing in it but the board, the step, and the way out. */
export function GuideFrame({ view, guide, frame }: GuideFrameProps): ReactElement {
  const world = useWorld();
  const { steps } = guide;
  const at = useTrait(world, Stage)?.at ?? 0;
  const step = steps.at(at);
  const soFar = steps.slice(0, at + 1);
  const hasKeys = useHasKeys();
  const bindings = remapped(frame.keymap, useStore(settings).keys);
  const chordsFor = (commands: string[]): string[] =>
    commands.flatMap((command) => bindings.find(({ id }) => id === command)?.keys[0] ?? []);
  const count = (index: number): string => t`Step ${index + 1} of ${steps.length}`;

  function wordsFor(index: number): string {
    if (!steps[index]) return `${guide.end} ${hasKeys ? t`Enter starts the game.` : ''}`;
    const { say, commands, gesture } = steps[index];
    const how = hasKeys ? t`Press ${listOf(chordsFor(commands).map(chordWords))}.` : gesture;
    return `${count(index)}${FULL_STOP} ${say} ${how}`;
  }

  const latestWords = useEffectEvent(wordsFor);
  useEffect(() => follow(world, view, guide, (index) => latestWords(index)), [world, view, guide]);
  useMarks(step?.cells);

  const allowed = [...guide.commands, ...soFar.flatMap(({ commands }) => commands)];
  const own = frame.keymap.bindings.map(({ id, keys }) => {
    if (!step && keys.includes('Enter')) return [id, leave];
    return [id, frame.handlers[id] && (allowed.includes(id) ? frame.handlers[id] : refuse)];
  });
  const handlers: Handlers = {
    ...Object.fromEntries(own),
    next: leave,
    again: () => announce(wordsFor(at), { spokenOnly: true }),
    restart() {
      const { history } = view.saves;
      history.actions(world).load(history.opening(guide.setup));
      view.onOpened?.(world);
      announce(wordsFor(0), { spokenOnly: true, clears: true });
    },
  };

  return (
    <GameFrame
      title={frame.title}
      subtitle={t`Guide`}
      className={`guided ${frame.className}`}
      keymap={frame.keymap}
      handlers={handlers}
      help={frame.help}
      onCover={frame.onCover}
      boardText={frame.boardText}
      cellNumbered={frame.cellNumbered}
      brief={<span className="sr-only">{wordsFor(at)}</span>}
      stats={
        <section aria-label={t`Guide`} className="guide-step">
          <p className="caption">{step ? count(at) : t`That is all`}</p>
          <p className="font-semibold">{step?.say ?? guide.end}</p>
          {step && (
            <p className="text-sm text-muted">
              {step.gesture}{' '}
              {hasKeys &&
                chordsFor(step.commands).map((chord) => (
                  <kbd key={chord} translate="no" className="ms-1">
                    {chordLabel(chord)}
                  </kbd>
                ))}
            </p>
          )}
        </section>
      }
      palette={guide.hasPalette && frame.palette}
      controls={
        <>
          {soFar.map(({ control }, index) => (
            <Fragment key={index}>{control}</Fragment>
          ))}
          <CommandButton command="next" look={step ? 'plain' : 'primary'} className="col-span-full">
            {step ? t`Skip the guide` : t`Start the game`}
          </CommandButton>
        </>
      }
    >
      {frame.children}
    </GameFrame>
  );
}

import { cursorActions } from '@parlour/play/ecs';
import { announce, type Handlers, type Session } from '@parlour/ui';
import { useActions } from 'koota/react';
import { useLocation } from 'wouter';
import { padCodes } from '../content/pads.ts';
import { fredActions } from '../ecs/actions.ts';
import { isSolo, type Setup } from '../rules/index.ts';
import { options } from './records.ts';
import { usePlay } from './usePlay.ts';
import { useTables } from './useTables.ts';
import { standing, whereabouts } from './words.ts';

/** What each key does. Each reads the world afresh, so presses within one frame all count. */
export function useHandlers(
  session: Session<Setup>,
  caps: readonly string[],
  namePlayers: () => void,
): Handlers {
  const { game, hold, hasJustLost } = useActions(fredActions);
  const { cursor } = useActions(cursorActions);
  const controls = usePlay();
  const { leaveChallenge } = useTables(session);
  const [, navigate] = useLocation();
  const { mode, level, toBeat } = session.setup;
  const toggleLives = (): void => controls.changeOptions({ lives: options.read().lives === 3 ? 1 : 3 });
  const pressPlace = (place: number): void => controls.press(game().layout[place]);
  const padHandlers = padCodes(level).map((code, place) => [code, () => pressPlace(place)]);

  return {
    ...Object.fromEntries(padHandlers),
    act() {
      if (game().turn.stage === 'playing' && hold() !== 'pause') pressPlace(cursor());
      else if (!hasJustLost()) controls.play();
    },
    cheat: controls.cheat,
    restart: controls.reset,
    redo: undefined,
    next: undefined,
    speak: () => controls.changeOptions({ speak: !options.read().speak }),
    lives: toBeat === undefined && mode !== 'duel' ? toggleLives : undefined,
    slow: () => controls.changeOptions({ slow: !options.read().slow }),
    players: isSolo(mode) ? undefined : namePlayers,
    leave: toBeat === undefined ? undefined : leaveChallenge,
    lights: () => navigate('/fred/lights'),
    readPads: () => announce(whereabouts(game().layout, game(), caps)),
    where: () =>
      announce(`${whereabouts([game().layout[cursor()]], game(), caps)} ${standing(game(), hold())}`),
  };
}

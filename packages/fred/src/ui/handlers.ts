import { cursorActions } from '@parlour/play/ecs';
import { announce, type Handlers } from '@parlour/ui';
import { useActions } from 'koota/react';
import { padCodes } from '../content/index.ts';
import { fredActions } from '../ecs/actions.ts';
import { options } from './records.ts';
import { usePlay } from './usePlay.ts';
import { standing, whereabouts } from './words.ts';

/** What each key does. Each reads the world afresh, so presses within one frame all count. */
export function useHandlers(caps: readonly string[]): Handlers {
  const { game, hold, hasJustLost } = useActions(fredActions);
  const { cursor } = useActions(cursorActions);
  const controls = usePlay();
  const pressPlace = (place: number): void => controls.press(game().layout[place]);
  const padHandlers = padCodes(game().setup.level).map((code, place) => [code, () => pressPlace(place)]);

  return {
    ...Object.fromEntries(padHandlers),
    act() {
      if (game().turn.stage === 'playing' && hold() !== 'pause') pressPlace(cursor());
      else if (!hasJustLost()) controls.play();
    },
    cheat: controls.cheat,
    redo: undefined,
    speak: () => controls.changeOptions({ speak: !options.read().speak }),
    readPads: () => announce(whereabouts(game().layout, game(), caps)),
    where: () =>
      announce(`${whereabouts([game().layout[cursor()]], game(), caps)} ${standing(game(), hold())}`),
  };
}

import { hasTyped } from '../input.ts';
import { useMedia, useStore } from '../watch.ts';

/** A page cannot ask whether there is a keyboard, so a touch screen has none until a key is pressed. */
export function useHasKeys(): boolean {
  const isTouchScreen = useMedia('(pointer: coarse)');
  return useStore(hasTyped) || !isTouchScreen;
}

import { useEffectEvent, useLayoutEffect } from 'react';

/** Hears keys from the moment that a dialog opens. A plain effect would come later, and lose a quick one. */
export function useDialogKeys(onKeyDown: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent(onKeyDown);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => hear(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

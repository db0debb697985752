import { settings } from '@parlour/ui';

/** Fetches a gamepad's or a switch's code only once there is one. */
export function watchForHands(): void {
  const onGamepad = (): void =>
    void import('./gamepad.ts').then(
      ({ followGamepads }) => followGamepads(),
      () => {},
    );
  addEventListener('gamepadconnected', onGamepad);
  try {
    if (navigator.getGamepads().some(Boolean)) onGamepad();
  } catch {
    // A frame, or a page without https, may be refused them.
  }

  let isUsed = false;
  function onSettings(): void {
    isUsed ||= settings.read().switches > 0;
    if (isUsed)
      import('./scanning.ts').then(
        ({ followSwitches }) => followSwitches(),
        () => {},
      );
  }
  settings.subscribe(onSettings);
  onSettings();
}

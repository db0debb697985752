import { pause } from './waiting.ts';

/** Inside Home Assistant's ten, and three flashes however fast the player presses. */
const MOST_IN_A_SECOND = 6;
const GAP_MS = Math.ceil(1000 / MOST_IN_A_SECOND);

/**
 * Runs a command, and returns when the next may go. That is reckoned from the hub's replies, since a
 * command may have taken effect at any time until then.
 */
export function createPacer(): (command: () => Promise<void>) => Promise<void> {
  let replies: number[] = [];
  return async (command) => {
    const sent = performance.now();
    await command();
    const now = performance.now();
    replies = [...replies, now].slice(-MOST_IN_A_SECOND);
    const afterGap = (now - sent > GAP_MS ? now : sent) + GAP_MS;
    const afterSecond = replies.length < MOST_IN_A_SECOND ? 0 : replies[0] + 1001;
    await pause(Math.max(afterGap, afterSecond) - now);
  };
}

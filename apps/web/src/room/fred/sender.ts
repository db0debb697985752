import { asCallError } from '@parlour/protocol';
import { explainFailure } from '@parlour/protocol/words';

const RETRY_MS = 1000;

/** Makes one attempt at a move. */
type Post = (step: number) => Promise<unknown>;

interface Sender {
  /** `seen` is the game's step as the player sees it. Gives the sentence for a move that is refused. */
  send(seen: number, post: Post): Promise<string | undefined>;
  /** Gives up the moves that are still unanswered. */
  stop(): void;
}

/**
 * Sends moves one after another, each until it is answered. Each keeps the step that it was
 * made for, so the server counts it once and never in a later turn.
 */
export function createSender(): Sender {
  let wanted = new AbortController();
  let nextStep = 0;
  let last: Promise<{ isTaken: boolean; refusal?: string }> = Promise.resolve({ isTaken: true });

  async function deliver(step: number, post: Post, signal: AbortSignal): typeof last {
    while (!signal.aborted) {
      try {
        await post(step);
        return { isTaken: true };
      } catch (error) {
        const { isRefusal, fact } = asCallError(error);
        if (isRefusal) {
          nextStep = 0;
          // A stale move may have counted before its reply was lost. The game itself tells what happened.
          return { isTaken: false, refusal: fact.code === 'stale' ? undefined : explainFailure(error) };
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return { isTaken: false };
  }

  return {
    async send(seen, post) {
      const { signal } = wanted;
      const step = Math.max(seen, nextStep);
      nextStep = step + 1;
      // A move made ahead of the game falls with the one before it.
      last = last.then(({ isTaken }) =>
        isTaken || step === seen ? deliver(step, post, signal) : { isTaken },
      );
      return (await last).refusal;
    },
    stop() {
      wanted.abort();
      wanted = new AbortController();
    },
  };
}

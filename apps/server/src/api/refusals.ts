import { isInputError, type Check } from '@parlour/play';
import { explainPack } from '@parlour/play/pack';
import type { Explain, TextGame } from '@parlour/play/words';
import { Refusal, refusal } from '@parlour/protocol';
import { explainRefusal } from '@parlour/protocol/words';
import type { Context } from 'hono';
import type { Warn } from '../database/database.ts';
import { causeOf, obstacleOf } from '../faults.ts';
import { games } from '../games.ts';

/** The games' codes for a solution of the wrong form, which is a bad request and not a wrong answer. */
const MALFORMED = ['malformed-solution', 'long-solution'];

/** Does `work`, marking any fault that it finds as the game's. */
export function byRulesOf<Value>({ id, check }: TextGame, work: (check: Check) => Value): Value {
  try {
    return work(check as Check);
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new Refusal({ ...error.fact, game: id }, MALFORMED.includes(error.code) ? 400 : 422);
  }
}

function asRefusal(error: Error, context: Context, warn: Warn): Refusal {
  if (error instanceof Refusal) return error;
  const obstacle = obstacleOf(error);
  if (obstacle) {
    warn(`A request was refused: ${causeOf(error)}.`);
    context.header('Retry-After', '10');
    return refusal({ code: 'unwritable', obstacle });
  }
  // A client that hangs up half-way through its body is no fault of the server's.
  if (!context.req.raw.signal.aborted)
    warn(`${context.req.method} ${context.req.path} failed: ${error.message}`);
  return refusal({ code: 'failed' });
}

/** Rooms named these refusals before every refusal had a code. */
const hasReason = ({ status, code }: Refusal, path: string): boolean =>
  path.startsWith('/api/rooms') &&
  code !== 'no-route' &&
  ([403, 404, 409].includes(status) || code === 'too-many-streams');

const explainOwn: Explain = (fact: Refusal['fact']) =>
  (games.find(({ id }) => id === fact.game)?.explain ?? explainRefusal)(fact);

/** The one place where a request's failure is put into words. */
export function answerFailure(error: Error, context: Context, warn: Warn): Response {
  const refused = asRefusal(error, context, warn);
  const { fact, status } = refused;
  const explain = explainPack(() => explainOwn);
  const reason = hasReason(refused, context.req.path) ? fact.code : undefined;
  return context.json({ ...fact, error: explain(fact), reason }, status);
}

import { playerRecord } from '@parlour/gemology/player';
import { addDays, localDay, type Day } from '@parlour/play';
import { coverOf, dailyId, progressOf } from '@parlour/play/storage';
import { announceRefusal, type Proof } from '@parlour/ui';
import { asRoomError, call, roomRoute } from './api.ts';
import { GAME_IDS, loadRacing } from './games.ts';
import { outbox, type Finish } from './outbox.ts';
import { firstProof } from './proof.ts';
import type { Listed, RaceGame } from './types.ts';

/** A race's clock runs until its result arrives, so that is tried often. Dailies can wait. */
const RETRY_MS = { finishes: 2000, dailies: 60_000 };

const myRooms = async (): Promise<Listed[]> => (await call<{ rooms: Listed[] }>('GET', 'rooms')).rooms;

/** Gives the server's words for a refusal that is final, and throws for any that may pass. */
function refusalIn(cause: unknown): string {
  const error = asRoomError(cause);
  if (!error.isFinal || error.status === 401 || error.reason === 'not-started') throw error;
  return error.message;
}

async function sendFinish({ room, code, race, solution, assisted }: Finish): Promise<void> {
  const send = (to: string): Promise<unknown> =>
    call('POST', roomRoute(to, 'races', race, 'results'), { solution, assisted });
  try {
    await send(code);
  } catch (error) {
    // The code may have changed while this waited.
    const moved = asRoomError(error).reason === 'no-room' && (await myRooms()).find(({ id }) => id === room);
    if (!moved) throw error;
    await send(moved.code);
  }
}

async function sendFinishes(player: string): Promise<void> {
  for (const finish of outbox.read().finishes.filter((each) => each.player === player)) {
    await sendFinish(finish).catch((error) =>
      announceRefusal(`Your race was not counted. ${refusalIn(error)}`),
    );
    outbox.update((box) => ({
      ...box,
      finishes: box.finishes.filter((each) => each.race !== finish.race || each.player !== player),
    }));
  }
}

/** The first win counts: any later one was played knowing the answer. */
async function proofOfDaily(game: RaceGame, day: Day): Promise<Proof | undefined> {
  const racing = await loadRacing(game);
  return firstProof(racing, racing.game.saves.slot(dailyId(day)).read()?.timeline.rounds ?? []);
}

async function sendDailies(player: string): Promise<void> {
  // From six days ago until tomorrow, which a link can open early.
  const days = Array.from({ length: 8 }, (_, at) => addDays(localDay(new Date()), at - 6));
  const due = GAME_IDS.flatMap((game) =>
    days.map((day) => ({ game, day, key: `${day} ${game} ${player}` })),
  ).filter(
    ({ game, day, key }) =>
      dailyId(day) in progressOf(game).read() &&
      !outbox.read().posted.includes(key) &&
      coverOf(game, dailyId(day)),
  );
  if (due.length === 0) return;
  if ((await myRooms()).length === 0) return outbox.clear();
  for (const { game, day, key } of due) {
    const proof = await proofOfDaily(game, day);
    if (!proof) continue;
    await call('POST', 'dailies', { game, day, ...proof }).catch(refusalIn);
    outbox.update((box) => ({ ...box, posted: [...box.posted.filter((each) => each >= days[0]), key] }));
  }
}

/** Runs `send` when asked, never twice at once, and again after a while if it fails. */
function courier(send: (player: string) => Promise<void>, retryMs: number): () => void {
  let queue = Promise.resolve();
  let retry: ReturnType<typeof setTimeout>;
  async function attempt(): Promise<void> {
    clearTimeout(retry);
    const player = playerRecord.read();
    if (!player?.id || player.isUnknown || outbox.read() === outbox.spec.empty) return;
    await send(player.id).catch(() => void (retry = setTimeout(ask, retryMs)));
  }
  const ask = (): void => void (queue = queue.then(attempt));
  return ask;
}

const deliverFinishes = courier(sendFinishes, RETRY_MS.finishes);
const deliverDailies = courier(sendDailies, RETRY_MS.dailies);
let isWatching = false;

/** Sends what is waiting, and from now on each daily as it is won. */
export function keepDelivering(): void {
  deliverFinishes();
  deliverDailies();
  if (isWatching) return;
  isWatching = true;
  addEventListener('online', keepDelivering);
  for (const game of GAME_IDS) progressOf(game).subscribe(deliverDailies);
}

/** Called on each connection to a room. */
export function deliverAsMember(): void {
  outbox.update((box) => ({ ...box }));
  keepDelivering();
}

/** Stores a win before sending it, so that no reload or lost connection loses it. */
export function deliverFinish(finish: Finish): void {
  const isSame = ({ race, player }: Finish): boolean => race === finish.race && player === finish.player;
  outbox.update((box) => (box.finishes.some(isSame) ? box : { ...box, finishes: [...box.finishes, finish] }));
  deliverFinishes();
}

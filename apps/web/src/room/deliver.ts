import { t } from '@lingui/core/macro';
import { addDays, localDay, type Proof, type Timeline } from '@parlour/play';
import { watchShelf } from '@parlour/play/shelf';
import { coverOf, dailyId, resultOf, resultsWith, whenLoaded } from '@parlour/play/storage';
import { CallError } from '@parlour/protocol';
import { roomApi } from '@parlour/protocol/client';
import { definePost, parcelOn } from '@parlour/protocol/outbox';
import { playerRecord, postedDailies } from '@parlour/protocol/records';
import { explainFailure } from '@parlour/protocol/words';
import { announceRefusal, loadGame, type View } from '@parlour/ui';
import * as v from 'valibot';
import { catalogue } from '../catalogue.ts';
import { movedRoom } from './code.ts';

export const raceGames = catalogue.filter(({ offers }) => offers.includes('race'));

/** The server checks a daily as it does a race. */
export const sharedDailies = raceGames.filter(({ offers }) => offers.includes('daily'));

/** The first win that can count. It had help if one that could not, as with a lift, came before it. */
export function firstProof(
  { saves: { history } }: View,
  rounds: Timeline['rounds'],
  board?: string,
): Proof | undefined {
  const won = rounds.filter((round) => history.statusOf(round) === 'won');
  for (const [earlier, round] of won.entries()) {
    const proof = history.play.prove?.(round, board);
    if (proof) return { ...proof, assisted: proof.assisted || earlier > 0 };
  }
  return undefined;
}

/** `race` is the round's id, whether it is raced or is a `puzzle` of a `pack`. */
const address = {
  room: v.string(),
  code: v.string(),
  race: v.string(),
  pack: v.optional(v.string()),
  puzzle: v.optional(v.number()),
};

const Report = v.object({
  ...address,
  done: v.number(),
  total: v.number(),
  assisted: v.boolean(),
  board: v.optional(v.unknown()),
});
type Report = v.InferOutput<typeof Report>;

const Finish = v.object({
  ...address,
  solution: v.array(v.unknown()),
  assisted: v.boolean(),
  wonAfter: v.optional(v.number()),
});
type Finish = v.InferOutput<typeof Finish>;

/** Throws for a failure that may pass, and gives back one that is final. */
function finalOnly(error: CallError): CallError {
  if (error.fact.code === 'not-started') throw new CallError(error.fact);
  if (!error.isFinal) throw error;
  return error;
}

const sendWork = (
  what: 'progress' | 'results',
  { room, code, race, pack, ...body }: Finish | Report,
): Promise<unknown> =>
  roomApi
    .sendWork(code, pack ?? race, what, body)
    .catch(async (error) => roomApi.sendWork((await movedRoom(room, error)).code, pack ?? race, what, body));

const sendFinish = (finish: Finish): Promise<unknown> =>
  sendWork('results', finish).catch((error) =>
    announceRefusal(t`Your win was not counted. ${explainFailure(finalOnly(error))}`),
  );

/** Wins that the server has yet to answer for. One that comes late has an uncertain time, so they are tried often. */
export const finishes = definePost({
  kind: 'race',
  schema: Finish,
  subjectOf: ({ race }) => race,
  deliver: sendFinish,
  retryMs: 2000,
});

/** Stores a win before sending it, so that no reload or lost connection loses it. The first one stands. */
export function deliverFinish(player: string, finish: Finish): void {
  if (!parcelOn(finish.race, finishes.read())) finishes.queue(finish, { id: player });
  void finishes.send();
}

const REPORT_GAP_MS = 400;
/** Under the server's limit on a body. */
const LARGEST_BOARD = 50_000;

/** How far the player is on each round. Only the latest is kept, and it waits out a lost connection as a win does. */
const reports = definePost({
  kind: 'progress',
  schema: Report,
  subjectOf: ({ race }) => race,
  async deliver(report) {
    await sendWork('progress', report).catch(finalOnly);
    await new Promise((resolve) => setTimeout(resolve, REPORT_GAP_MS));
  },
  retryMs: 2000,
});

export function deliverReport(player: string, report: Report): void {
  const board = JSON.stringify(report.board).length > LARGEST_BOARD ? null : report.board;
  reports.queue({ ...report, board }, { id: player });
  void reports.send();
}

async function sendDailies(player: string, posted: string[]): Promise<void> {
  // From six days ago until tomorrow, which a link can open early.
  const days = Array.from({ length: 8 }, (_, at) => addDays(localDay(new Date()), at - 6));
  const recent = sharedDailies.flatMap((game) =>
    days.map((day) => ({ game, day, slot: dailyId(day), key: `${day} ${game.id} ${player}` })),
  );
  // Around New Year they are in two volumes.
  const volumes = recent.map(({ game, slot }) => resultsWith(game.id, slot).spec.key);
  const due = await whenLoaded(volumes, () =>
    recent.filter(
      ({ game: { id }, slot, key }) => resultOf(id, slot) && !posted.includes(key) && coverOf(id, slot),
    ),
  );
  if (due.length === 0) return;
  if ((await roomApi.list()).length === 0) return postedDailies.clear();
  for (const { game, day, slot, key } of due) {
    const { view } = await loadGame(game);
    // Any later win was played knowing the answer.
    const proof = firstProof(view, view.saves.slot(slot).read()?.timeline.rounds ?? []);
    const best = resultOf(game.id, slot);
    if (!proof || !best) continue;
    // Undo can rewrite a won game, but not its result.
    const claim = { score: Math.max(proof.score, best.score), assisted: proof.assisted || best.assisted };
    await roomApi.postDaily({ game: game.id, day, ...proof, ...claim }).catch(finalOnly);
    postedDailies.update((keys) => [...(keys ?? []).filter((each) => each >= days[0]), key]);
  }
}

const DAILIES_RETRY_MS = 60_000;
let lastTry = Promise.resolve();
let retry: ReturnType<typeof setTimeout>;
let isWatching = false;

/** What is due is worked out from the saves each time, so dailies need no letters. Never twice at once. */
function deliverDailies(): void {
  lastTry = lastTry.then(async () => {
    clearTimeout(retry);
    const [player, posted] = [playerRecord.read(), postedDailies.read()];
    if (!player?.id || !posted) return;
    await sendDailies(player.id, posted).catch(() => (retry = setTimeout(deliverDailies, DAILIES_RETRY_MS)));
  });
}

/** Sends what is waiting, and from now on each daily as it is won. */
export function keepDelivering(): void {
  void finishes.send();
  void reports.send();
  deliverDailies();
  if (isWatching) return;
  isWatching = true;
  addEventListener('online', keepDelivering);
  // Any year's volume; and from another device, a game may come after its result.
  watchShelf(
    (key, origin) =>
      (key.includes(':dailies:') || (origin === 'elsewhere' && key.includes(':daily:'))) && deliverDailies(),
  );
}

/** Called on each connection to a room. */
export function deliverAsMember(): void {
  postedDailies.update((posted) => posted ?? []);
  keepDelivering();
}

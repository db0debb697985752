// Each lamp is put back with `light.turn_on`. A scene would skip one that has not yet reported its
// new colour, give no colour to one that was off, and be lost when Home Assistant restarts.
import * as v from 'valibot';
import type { Driver, DriverEvents, Hub, Notes } from './driver.ts';
import * as lamps from './home-assistant-lamps.ts';
import { openSocket, type Failure, type HomeSocket } from './home-assistant-socket.ts';
import { dropped, placeOf } from './problems.ts';
import { Reports } from './waiting.ts';

/** How long a lamp may take to report what it was told. */
const SETTLING_MS = 3000;

export function createHomeAssistant(hub: Hub, events: DriverEvents, notes: Notes): Driver {
  const reports = new Reports();
  /** Lamps that are passed over until the next restore, so that they hold up no others. */
  const failing = new Map<string, Failure>();
  /** What lamps were just put back to. Until they settle, reports of a pad's colour may still be on their way. */
  const justBack = new Map<string, { lamp: lamps.Lamp; at: number }>();
  /** Lamps that have been painted since they were borrowed, and so had any effect stopped. */
  const stilled = new Set<string>();
  let socket: HomeSocket | undefined;
  let entities: lamps.Entities = new Map();
  let borrowed: string[] = [];

  function snapshot(): lamps.Snapshot {
    const kept = v.safeParse(lamps.Snapshot, notes.read());
    return kept.success ? kept.output : {};
  }

  function amend(
    change: (lamp: lamps.Lamp, id: string) => lamps.Lamp | undefined,
    added?: lamps.Snapshot,
  ): void {
    const all = Object.entries({ ...added, ...snapshot() }).map(([id, lamp]) => [id, change(lamp, id)]);
    const owed = all.filter(([, lamp]) => lamp);
    notes.write(owed.length > 0 ? Object.fromEntries(owed) : undefined);
  }

  function recall(id: string): lamps.Lamp | undefined {
    const { lamp, at = -Infinity } = justBack.get(id) ?? {};
    return performance.now() - at < SETTLING_MS ? lamp : undefined;
  }

  async function call(...request: Parameters<HomeSocket['call']>): Promise<Failure | undefined> {
    if (!socket) throw dropped(hub);
    return socket.call(...request);
  }

  /** One call for all. If that fails, one each, to find which lamps are at fault. */
  async function turnOn(ids: readonly string[], data?: object): Promise<void> {
    const failure = ids.length > 0 && (await call('turn_on', ids, data));
    if (!failure) return;
    // After a time-out the colour is stale, so the lamps are only asked to stay on.
    const again = failure.reason === undefined ? undefined : data;
    const failures = await Promise.all(ids.map((id) => call('turn_on', [id], again)));
    if (failures.every((each) => each && each.reason === undefined)) throw dropped(hub);
    failures.forEach((each, at) => each && failing.set(ids[at], each));
    events.changed();
  }

  /** A lamp that was off tells its colour only once it is on, and is not painted until it has. */
  function learnLooks(): void {
    const kept = snapshot();
    const told = borrowed.filter((id) => kept[id] && !kept[id].look && lamps.lookOf(entities.get(id)));
    if (told.length === 0) return;
    amend((lamp, id) => (told.includes(id) ? { ...lamp, look: lamps.lookOf(entities.get(id)) } : lamp));
    events.repaint();
  }

  function onReport(): void {
    if (!socket) return;
    learnLooks();
    reports.arrived();
    events.changed();
  }

  /** Sends one call and waits to see it take. What a lamp said before the call may predate the painting. */
  async function bring(
    id: string,
    look: lamps.Look | 'off',
    cut: AbortSignal,
  ): Promise<'refused' | 'unseen' | 'seen'> {
    const earlier = entities.get(id);
    const isSo = (): boolean =>
      look === 'off' ? entities.get(id)?.state === 'off' : lamps.hasLook(entities.get(id), look);
    if (await (look === 'off' ? call('turn_off', [id]) : call('turn_on', [id], look))) return 'refused';
    await reports.until(() => entities.get(id) !== earlier && isSo(), SETTLING_MS, cut);
    return isSo() ? 'seen' : 'unseen';
  }

  async function restoreLamp(id: string, { on, look, isSent }: lamps.Lamp, cut: AbortSignal): Promise<void> {
    const own = { on, look: look ?? recall(id)?.look };
    function settle(lamp?: lamps.Lamp): void {
      if (cut.aborted) return;
      justBack.set(id, { lamp: own, at: performance.now() });
      amend((was, each) => (each === id ? lamp : was));
    }
    if (!lamps.isReachable(entities.get(id))) return;
    if (!on && look && isSent && entities.get(id)?.state === 'off') return settle();
    const colour = look ? await bring(id, look, cut) : 'seen';
    if (colour === 'seen') settle(on ? undefined : { on });
    if (on || cut.aborted) return;
    if ((await bring(id, 'off', cut)) === 'seen' && colour !== 'refused') settle();
  }

  return {
    async connect() {
      socket = await openSocket(hub, onReport, events.dropped);
      entities = socket.entities;
    },

    lights: () => lamps.lightsOf(entities),

    warning() {
      const named = [...failing].map(([id, { reason }]) => ({ name: lamps.nameOf(entities, id), reason }));
      return named.length > 0 ? { code: 'failing-lamps', hub: placeOf(hub), lamps: named } : undefined;
    },

    async borrow(lights) {
      stilled.clear();
      borrowed = lamps.lampsOf(entities, lights).filter((id) => lamps.isReachable(entities.get(id)));
      const found = borrowed.map((id) => [id, { on: entities.get(id)?.state === 'on' }]);
      amend(
        (lamp, id) => ({ on: (recall(id) ?? lamp).on, look: lamp.look ?? recall(id)?.look }),
        Object.fromEntries(found),
      );
      learnLooks();
      const kept = snapshot();
      await turnOn(borrowed.filter((id) => kept[id]?.on === false && !kept[id].look && !failing.has(id)));
    },

    async paint(colour) {
      const kept = snapshot();
      const ready = borrowed.filter((id) => kept[id]?.look && !failing.has(id));
      for (const id of ready.filter((each) => !stilled.has(each))) {
        const effect = lamps.stopperOf(entities.get(id), kept[id].look);
        if (effect) await call('turn_on', [id], { effect });
        stilled.add(id);
      }
      // Many lamps take only the hue from `rgb_color`, so the brightness is given apart.
      return turnOn(ready, { rgb_color: colour, brightness: Math.max(...colour) });
    },

    async restore(cut) {
      borrowed = [];
      failing.clear();
      amend((lamp) => lamp);
      const all = Promise.all(Object.entries(snapshot()).map(([id, lamp]) => restoreLamp(id, lamp, cut)));
      // A lamp that does not answer must not keep the next game waiting.
      await Promise.race([all, new Promise((resolve) => cut.addEventListener('abort', resolve))]);
    },

    restoreAtOnce() {
      for (const [id, { on, look }] of Object.entries(snapshot())) {
        if (look) call('turn_on', [id], look).catch(() => {});
        if (!on) call('turn_off', [id]).catch(() => {});
      }
      amend((lamp, id) => ({ ...lamp, isSent: lamps.isReachable(entities.get(id)) }));
    },

    revise: (colours) => amend((lamp, id) => lamps.revised(lamp, entities.get(id), colours)),

    disconnect() {
      socket?.close();
      socket = undefined;
    },
  };
}

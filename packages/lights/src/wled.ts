import * as v from 'valibot';
import type { Driver, DriverEvents, Hub, Notes } from './driver.ts';
import { dropped, LightsError, placeOf, unreachable } from './problems.ts';
import { PATIENCE_MS, pause, Reports, within } from './waiting.ts';
import * as wled from './wled-messages.ts';

const ASK_FOR_STATE = '{"v":true}';
/** A board has one buffer for JSON, and is busy to a message that comes while it is in use. */
const BREATH_MS = 25;
const ATTEMPTS = 4;
/** After a change a board holds its report back for up to a second. */
const REPORT_MS = 2000;
/** A board need not say when a stream stops. */
const REALTIME_POLL_MS = 5000;

export function createWled(hub: Hub, events: DriverEvents, notes: Notes): Driver {
  const reports = new Reports();
  let socket: WebSocket | undefined;
  let hungUp = new AbortController();
  /** The board reports every change unasked, so this is current without a request. */
  let latest: wled.Report;
  let lights: readonly string[] = [];
  let polling: ReturnType<typeof setTimeout> | undefined;
  const heard = { pongs: 0, refusals: 0, reports: 0 };

  function snapshot(): wled.Snapshot | undefined {
    const kept = v.safeParse(wled.Snapshot, notes.read());
    return kept.success ? kept.output : undefined;
  }

  function hear({ data }: MessageEvent): void {
    const message = wled.readMessage(data);
    if (message === 'pong') heard.pongs++;
    else if (message === 'busy') heard.refusals++;
    else if (message) {
      heard.reports++;
      latest = message;
      events.changed();
    }
    reports.arrived();
  }

  function poll(): void {
    if (wled.isRealtime(latest)) socket?.send(ASK_FOR_STATE);
    polling = setTimeout(poll, REALTIME_POLL_MS);
  }

  /** Whether the board took it. Most commands get no reply, but `p` does, and only after those before it. */
  async function offer(message: string): Promise<boolean> {
    if (socket?.readyState !== WebSocket.OPEN) throw dropped(hub);
    const { pongs, refusals } = heard;
    socket.send(message);
    socket.send('p');
    if (!(await reports.until(() => heard.pongs > pongs, PATIENCE_MS, hungUp.signal))) throw dropped(hub);
    return heard.refusals === refusals;
  }

  async function insist(messages: readonly string[]): Promise<void> {
    for (const message of messages) {
      for (let attempt = 1; !(await offer(message)); attempt++) {
        if (attempt === ATTEMPTS) throw new LightsError({ code: 'too-busy', hub: placeOf(hub) });
        await pause(BREATH_MS * attempt);
      }
    }
  }

  /** Whether a report came that was made after everything sent so far. */
  async function refresh(cut: AbortSignal): Promise<boolean> {
    const earlier = heard.reports;
    await insist([ASK_FOR_STATE]);
    return reports.until(() => heard.reports > earlier, REPORT_MS, cut);
  }

  async function restoreSegments(before: wled.Snapshot, cut: AbortSignal): Promise<boolean> {
    let unmet = wled.restoreMessages(before, latest.state);
    for (let attempt = 0; unmet.length > 0 && attempt < ATTEMPTS && !cut.aborted; attempt++) {
      await insist(unmet);
      if (await refresh(cut)) unmet = wled.unmetMessages(before, latest.state);
    }
    return unmet.length === 0;
  }

  function greeting(): Promise<void> {
    return new Promise((resolve, reject) => {
      const opening = (socket = new WebSocket(`${hub.address.replace('http', 'ws')}/ws`));
      opening.onerror = opening.onclose = reject;
      opening.onmessage = ({ data }): void => {
        const message = wled.readMessage(data);
        // A board that is busy as we arrive sends that in place of its greeting.
        if (message === 'busy')
          void pause(BREATH_MS).then(() => socket === opening && opening.send(ASK_FOR_STATE));
        if (typeof message !== 'object') return;
        latest = message;
        opening.onmessage = hear;
        opening.onclose = events.dropped;
        resolve();
      };
    });
  }

  return {
    async connect() {
      hungUp = new AbortController();
      const outcome = await within(PATIENCE_MS, greeting()).catch(() => 'failed');
      if (outcome !== undefined || !socket) throw unreachable(hub);
      polling = setTimeout(poll, REALTIME_POLL_MS);
    },

    lights: () => wled.lightsOf(latest),

    warning: () =>
      wled.isRealtime(latest) ? { code: 'realtime', hub: placeOf(hub), reason: latest.info.lm } : undefined,

    async borrow(chosen) {
      const before = wled.noted(snapshot(), latest.state, chosen);
      lights = chosen;
      notes.write(before);
      await insist(wled.darkenMessages(before, lights));
    },

    async paint(colour) {
      for (const message of wled.paintMessages(latest.state, lights, colour))
        if (!(await offer(message))) return events.repaint();
    },

    async restore(cut) {
      const before = snapshot();
      const isBack = !before || (await restoreSegments(before, cut));
      const found = latest;
      if (isBack && before && wled.presetOf(before) !== wled.presetOf(latest.state)) {
        await insist(wled.presetMessages(before));
        // It is not insisted on, as the preset may have been deleted.
        await reports.until(() => wled.presetOf(latest.state) === wled.presetOf(before), REPORT_MS, cut);
        if (latest.state.on !== before.on || latest.state.bri !== found.state.bri)
          await insist([wled.levelMessage(before, found)]);
      }
      await insist([wled.fadeMessage(found)]);
      if (isBack && !cut.aborted) notes.write(undefined);
    },

    restoreAtOnce() {
      const before = snapshot();
      if (!before || socket?.readyState !== WebSocket.OPEN) return;
      const messages = [
        ...wled.restoreMessages(before, latest.state),
        ...wled.presetMessages(before).flatMap((preset) => [preset, wled.levelMessage(before, latest)]),
        wled.fadeMessage(latest),
      ];
      for (const message of messages) socket.send(message);
    },

    revise(colours) {
      const before = snapshot();
      if (before) notes.write(wled.revised(before, latest.state, colours));
    },

    disconnect() {
      clearTimeout(polling);
      hungUp.abort();
      if (!socket) return;
      socket.onmessage = socket.onclose = null;
      socket.close();
      socket = undefined;
    },
  };
}

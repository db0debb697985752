import type { Driver, DriverEvents, Hub } from './driver.ts';
import { dropped, refused, unreachable } from './problems.ts';
import { PATIENCE_MS, pause, within } from './waiting.ts';
import {
  lightsOf,
  paintMessages,
  playlistMessages,
  readMessage,
  restoreMessages,
  type Report,
  type State,
} from './wled-messages.ts';

const ASK_FOR_STATE = '{"v":true}';
/** A board has one buffer for JSON, and is busy to a message that comes while it is in use. */
const BREATH_MS = 25;
/** After a change a board holds its report back for up to a second. */
const REPORT_MS = 1500;
const RESTORE_ATTEMPTS = 4;

export function createWled(hub: Hub, events: DriverEvents): Driver {
  let socket: WebSocket | undefined;
  /** The board reports every change unasked, so this is current without a request. */
  let latest: State;
  let before: State;
  let lights: readonly string[] = [];
  let onReport: ((report: Report) => void) | undefined;

  const nextReport = (): Promise<Report> => new Promise((resolve) => (onReport = resolve));

  function hear({ data }: MessageEvent): void {
    const message = readMessage(data);
    if (message === 'busy') {
      events.busy();
    } else if (message) {
      latest = message.state;
      onReport?.(message);
    }
  }

  function sendNow(message: string): WebSocket {
    if (socket?.readyState !== WebSocket.OPEN) throw dropped(hub);
    socket.send(message);
    return socket;
  }

  /** Most commands get no reply, so lag shows only as bytes that have not left yet. */
  async function send(messages: readonly string[]): Promise<void> {
    for (const message of messages) {
      const sentOn = sendNow(message);
      let waited = 0;
      do {
        await pause(BREATH_MS);
        waited += BREATH_MS;
        if (waited > PATIENCE_MS) throw dropped(hub);
      } while (sentOn.bufferedAmount > 0 && sentOn === socket);
    }
  }

  function disconnect(): void {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function open(): Promise<Report> {
    return new Promise((resolve, reject) => {
      socket = new WebSocket(`${hub.address.replace('http', 'ws')}/ws`);
      socket.onerror = socket.onclose = reject;
      socket.onmessage = (event): void => {
        // A board that is busy as we arrive sends that in place of its greeting.
        if (readMessage(event.data) === 'busy')
          pause(BREATH_MS).then(() => send([ASK_FOR_STATE]).catch(reject));
        else hear(event);
      };
      onReport = resolve;
    });
  }

  return {
    async connect() {
      const greeting = await within(PATIENCE_MS, open()).catch(() => undefined);
      if (!greeting || greeting === 'late' || !socket) throw unreachable(hub);
      socket.onmessage = hear;
      socket.onclose = events.dropped;
      return lightsOf(greeting);
    },

    async remember(chosen) {
      before = latest;
      lights = chosen;
    },

    paint: (colour) => send(paintMessages(before, lights, colour)),

    async restore() {
      const wanted = restoreMessages(before, lights);
      let missing = wanted;
      for (let attempt = 0; missing.length > 0; attempt++) {
        if (attempt === RESTORE_ATTEMPTS) throw refused(hub, 'too busy to put the lights back');
        await send(missing);
        sendNow(ASK_FOR_STATE);
        if ((await within(REPORT_MS, nextReport())) === 'late') continue;
        const found = restoreMessages(latest, lights);
        missing = wanted.filter((message) => !found.includes(message));
      }
      await send(playlistMessages(before));
      latest = { ...latest, pl: before.pl };
    },

    restoreAtOnce() {
      if (socket?.readyState !== WebSocket.OPEN) return;
      for (const message of [...restoreMessages(before, lights), ...playlistMessages(before)])
        sendNow(message);
    },

    disconnect,
  };
}

import { listen } from './loopback.ts';

const MAX_BYTES = 528;
/** A real board waits a second between reports; less keeps tests quick. */
const REPORT_DELAY_MS = 60;

const segmentOf = (id: number) => ({
  id,
  start: id * 30,
  stop: id * 30 + 30,
  on: true,
  frz: false,
  sel: true,
  bri: 255,
  fx: 9 + id,
  sx: 128,
  pal: 11,
  col: [
    [255, 160, id],
    [0, 0, 0],
    [0, 0, 0],
  ],
});

type Segment = ReturnType<typeof segmentOf>;

interface Command {
  on?: boolean;
  transition?: number;
  ps?: number;
  seg?: Partial<Segment> | Partial<Segment>[];
}

/** A small WLED board: it answers a change only with a later broadcast, and drops long messages. */
export async function startWled({ segments = 2 } = {}) {
  const seg = Array.from({ length: segments }, (_, id) => segmentOf(id));
  const state = { on: true, bri: 128, transition: 7, pl: -1, seg };
  const received: string[] = [];
  const colours: number[][] = [];
  const faults = { busyFor: 0, busyGreeting: false };
  let reportDue: NodeJS.Timeout | undefined;

  const report = () => JSON.stringify({ state, info: { name: 'Bookshelf', ver: '0.15.0' } });

  function change(segment: Segment, { id: _id, col = [], ...rest }: Partial<Segment>) {
    if (rest.fx !== undefined) state.pl = -1;
    Object.assign(segment, rest);
    col.forEach((colour, slot) => (segment.col[slot] = colour));
  }

  function obey({ on = state.on, transition = state.transition, ps, seg: asked }: Command) {
    const before = report();
    Object.assign(state, { on, transition });
    if (Array.isArray(asked)) asked.forEach((one, at) => change(seg[one.id ?? at], one));
    else if (asked) seg.filter(({ sel }) => sel).forEach((segment) => change(segment, asked));
    if (ps) state.pl = ps;

    const first = [asked].flat()[0];
    if (first?.fx === 0 && first.col) colours.push(first.col[0]);
    if (report() !== before) reportSoon();
  }

  function reportSoon() {
    reportDue ??= setTimeout(() => {
      reportDue = undefined;
      server.broadcast(report());
    }, REPORT_DELAY_MS);
  }

  const server = await listen('/ws', (socket) => {
    socket.send(faults.busyGreeting ? '{"error":3}' : report());
    socket.on('message', (data) => {
      const text = String(data);
      received.push(text);
      if (Buffer.byteLength(text) > MAX_BYTES) return socket.send('{"error":9}');
      if (faults.busyFor > 0) {
        faults.busyFor--;
        return socket.send('{"error":3}');
      }
      const command = JSON.parse(text);
      obey(command);
      if (!reportDue) socket.send(command.v ? report() : '{"success":true}');
    });
  });

  return { ...server, state, received, colours, faults, obey };
}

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
  bri?: number;
  transition?: number;
  tt?: number;
  ps?: number;
  seg?: Partial<Segment> | Partial<Segment>[];
}

/** Presets from this number up are playlists. */
const FIRST_PLAYLIST = 100;

/** A small WLED board, after json.cpp, led.cpp and ws.cpp. */
export async function startWled({ segments = 2 } = {}) {
  const seg = Array.from({ length: segments }, (_, id) => segmentOf(id));
  /** `fade` is the transition in force, which a board never reports. */
  const state = { on: true, bri: 128, transition: 7, fade: 7, ps: -1, pl: -1, lor: 0, seg };
  const info = { name: 'Bookshelf', ver: '0.15.0', live: false, lm: '' };
  const received: string[] = [];
  const colours: number[][] = [];
  /** Each segment that has given light since the board started. */
  const shone = new Set<number>();
  /** What loading a preset sets, beside its number. */
  const presets = new Map<number, Command>();
  const faults = { busyFor: 0, busyGreeting: false };
  let reportDue: NodeJS.Timeout | undefined;
  let backlog: (() => void)[] | undefined;

  const report = () => JSON.stringify({ state: { ...state, fade: undefined }, info });
  const picture = () => JSON.stringify([state.on, seg]);

  function change(segment: Segment, { id: _id, col = [], ...rest }: Partial<Segment>) {
    if (rest.fx !== undefined) state.pl = -1;
    Object.assign(segment, rest);
    col.forEach((colour, slot) => (segment.col[slot] = colour));
  }

  function obey({ on = state.on, bri = state.bri, transition, tt, ps, seg: asked }: Command) {
    const before = picture();
    if (on && !state.on) seg.forEach((segment) => (segment.frz = false));
    state.on = on;
    // Dimming leaves a board in its preset.
    state.bri = bri;
    if (transition !== undefined) state.transition = state.fade = transition;
    // The board's own fade comes back when a one-off fade ends, which one of no length never does.
    if (tt === 0) state.fade = 0;
    if (Array.isArray(asked)) asked.forEach((one, at) => change(seg[one.id ?? at], one));
    else if (asked) seg.filter(({ sel }) => sel).forEach((segment) => change(segment, asked));
    if (picture() !== before) state.ps = -1;
    if (ps && presets.has(ps)) obey(presets.get(ps)!);
    if (ps) state[ps < FIRST_PLAYLIST ? 'ps' : 'pl'] = ps;

    for (const segment of seg) if (on && segment.on) shone.add(segment.id);
    const first = [asked].flat()[0];
    if (first?.fx === 0 && first.col) colours.push(first.col[0]);
    if (ps || picture() !== before) reportSoon();
  }

  function reportSoon() {
    reportDue ??= setTimeout(() => {
      reportDue = undefined;
      server.broadcast(report());
    }, REPORT_DELAY_MS);
  }

  function answer(text: string): string | undefined {
    if (text.length < 10 && text.startsWith('p')) return 'pong';
    received.push(text);
    if (Buffer.byteLength(text) > MAX_BYTES) return '{"error":9}';
    if (faults.busyFor > 0) {
      faults.busyFor--;
      return '{"error":3}';
    }
    const command = JSON.parse(text);
    obey(command);
    if (!reportDue) return command.v ? report() : '{"success":true}';
  }

  const server = await listen('/ws', (socket) => {
    socket.send(faults.busyGreeting ? '{"error":3}' : report());
    socket.on('message', (data) => {
      function handle() {
        const reply = answer(String(data));
        if (reply) socket.send(reply);
      }
      if (backlog) backlog.push(handle);
      else handle();
    });
  });

  /** The network goes on taking messages, and the board acts on them all at once when it `resume`s. */
  function stall() {
    const waiting: (() => void)[] = (backlog = []);
    function resume() {
      backlog = undefined;
      waiting.forEach((handle) => handle());
    }
    return { waiting, resume };
  }

  return { ...server, state, info, received, colours, shone, presets, faults, obey, stall };
}

import * as v from 'valibot';
import type { Light, Rgb } from './driver.ts';

/** An ESP8266 drops any longer message. */
const MAX_BYTES = 528;

const Segment = v.object({
  id: v.number(),
  n: v.optional(v.string()),
  sel: v.optional(v.boolean(), true),
  on: v.optional(v.boolean(), true),
  frz: v.optional(v.boolean(), false),
  fx: v.number(),
  col: v.pipe(v.array(v.array(v.number())), v.minLength(1)),
});

/** What a board was: its active preset and playlist, and those segments that have been touched. */
export const Snapshot = v.object({
  on: v.boolean(),
  ps: v.optional(v.number(), -1),
  pl: v.optional(v.number(), -1),
  seg: v.array(Segment),
});

const Report = v.object({
  state: v.object({
    ...Snapshot.entries,
    bri: v.optional(v.number()),
    transition: v.optional(v.number(), 7),
    lor: v.optional(v.number(), 0),
  }),
  info: v.object({
    name: v.optional(v.string(), 'WLED'),
    live: v.optional(v.boolean(), false),
    lm: v.optional(v.string(), ''),
  }),
});

const Busy = v.object({ error: v.literal(3) });

export type Report = v.InferOutput<typeof Report>;
export type Snapshot = v.InferOutput<typeof Snapshot>;
type Segment = v.InferOutput<typeof Segment>;

/** Anything else that a board says needs no answer. */
export function readMessage(data: unknown): Report | 'busy' | 'pong' | undefined {
  if (data === 'pong') return data;
  try {
    const message: unknown = JSON.parse(String(data));
    return v.is(Busy, message) ? 'busy' : v.parse(Report, message);
  } catch {
    return undefined;
  }
}

/** A stream covers whatever the segments are set to, unless the owner has overridden it. */
export const isRealtime = ({ state, info }: Report): boolean => info.live && state.lor === 0;

export function lightsOf(report: Report): Light[] {
  const { state, info } = report;
  return state.seg.map(({ id, n, sel }) => ({
    id: String(id),
    name: n || (state.seg.length === 1 ? info.name : `${info.name}, segment ${id}`),
    suggested: sel,
    ...(isRealtime(report) && { obstacle: 'realtime' }),
  }));
}

const isAmong = (lights: readonly string[], { id }: Segment): boolean => lights.includes(String(id));

const twinOf = ({ seg }: Snapshot, { id }: Segment): Segment | undefined =>
  seg.find((each) => each.id === id);

/** Adds to a snapshot. Switching a board on lights and unfreezes every segment, so then all are touched. */
export function noted(kept: Snapshot | undefined, now: Snapshot, lights: readonly string[]): Snapshot {
  const before = kept ?? { on: now.on, ps: now.ps, pl: now.pl, seg: [] };
  const added = now.seg.filter((each) => !twinOf(before, each) && (!before.on || isAmong(lights, each)));
  return { ...before, seg: [...before.seg, ...added] };
}

/** Drops what the owner has set since, and leaves off a board that they have switched off. */
export function revised(before: Snapshot, now: Snapshot, colours: readonly Rgb[]): Snapshot {
  const isOurs = (then: Segment): boolean => {
    const { fx, col = [] } = twinOf(now, then) ?? {};
    return fx === 0 && colours.some((colour) => String(colour) === String(col[0].slice(0, 3)));
  };
  const isDarkened = (then: Segment): boolean => !before.on && twinOf(now, then)?.on === false;
  const seg = before.seg.filter((then) => isOurs(then) || isDarkened(then));
  if (!seg.some(isOurs)) return { on: now.on, ps: now.ps, pl: now.pl, seg };
  return now.on && seg.length === before.seg.length
    ? before
    : { on: before.on && now.on, ps: -1, pl: -1, seg };
}

function batched(segments: readonly object[], message: (seg: object) => string): string[] {
  const batches: object[][] = [];
  for (const segment of segments) {
    const last = batches.at(-1);
    if (last && message([...last, segment]).length <= MAX_BYTES) last.push(segment);
    else batches.push([segment]);
  }
  return batches.map(message);
}

/** For a board that was off: only the chosen segments may light when it comes on. */
export function darkenMessages(before: Snapshot, lights: readonly string[]): string[] {
  if (before.on) return [];
  const switches = before.seg.map((segment) => ({ id: segment.id, on: isAmong(lights, segment) }));
  return batched(switches, (seg) => JSON.stringify({ tt: 0, seg }));
}

export function paintMessages(now: Snapshot, lights: readonly string[], colour: Rgb): string[] {
  const message = (seg: object): string => JSON.stringify({ on: true, tt: 0, seg });
  const solid = { fx: 0, col: [colour] };

  // With no id, a command goes to the segments that the board has selected.
  const selectionFits = now.seg.every((each) =>
    isAmong(lights, each) ? each.sel && each.on && !each.frz : !each.sel,
  );
  if (selectionFits) return [message(solid)];
  return batched(
    lights.map((id) => ({ id: Number(id), on: true, frz: false, ...solid })),
    message,
  );
}

const segmentMessage = (isOn: boolean, { id, on, frz, fx, col }: Segment): string =>
  JSON.stringify({ on: isOn, tt: 0, seg: [{ id, on, frz, fx, col }] });

/** One message for each segment that still exists, holding only what painting changes. */
export function restoreMessages(before: Snapshot, now: Snapshot): string[] {
  return before.seg.filter((each) => twinOf(now, each)).map((each) => segmentMessage(before.on, each));
}

export function unmetMessages(before: Snapshot, now: Snapshot): string[] {
  const met = restoreMessages(now, now);
  return restoreMessages(before, now).filter((message) => !met.includes(message));
}

/** The playlist or preset that was active. Any change makes a board forget it. */
export const presetOf = ({ on, pl, ps }: Snapshot): number => (on && pl > 0 ? pl : ps);

export const presetMessages = (before: Snapshot): string[] =>
  presetOf(before) > 0 ? [JSON.stringify({ ps: presetOf(before) })] : [];

/** A preset brings its own brightness, though a board that was dimmed since, even to nothing, still names it. */
export const levelMessage = ({ on }: Snapshot, { state }: Report): string =>
  JSON.stringify({ on, bri: state.bri, tt: 0 });

/** A board undoes `tt` when the fade ends, and a fade of 0 never does. It goes on reporting its own `transition`. */
export const fadeMessage = ({ state }: Report): string => JSON.stringify({ transition: state.transition });

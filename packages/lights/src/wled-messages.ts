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

const Report = v.object({
  state: v.object({ on: v.boolean(), pl: v.optional(v.number(), -1), seg: v.array(Segment) }),
  info: v.object({ name: v.optional(v.string(), 'WLED') }),
});

const Busy = v.object({ error: v.literal(3) });

export type Report = v.InferOutput<typeof Report>;
export type State = Report['state'];

/** Anything else that a board says needs no answer. */
export function readMessage(data: unknown): Report | 'busy' | undefined {
  try {
    const message: unknown = JSON.parse(String(data));
    return v.is(Busy, message) ? 'busy' : v.parse(Report, message);
  } catch {
    return undefined;
  }
}

export function lightsOf({ state, info }: Report): Light[] {
  return state.seg.map(({ id, n, sel }) => ({
    id: String(id),
    name: n || (state.seg.length === 1 ? info.name : `${info.name}, segment ${id}`),
    suggested: sel,
  }));
}

const segmentsOf = (state: State, lights: readonly string[]): State['seg'] =>
  state.seg.filter(({ id }) => lights.includes(String(id)));

export function paintMessages(before: State, lights: readonly string[], colour: Rgb): string[] {
  // `tt` is for this call alone; `transition` would stay in the board's settings.
  const message = (seg: object): string => JSON.stringify({ on: true, tt: 0, seg });
  const solid = { fx: 0, col: [colour] };

  // With no id, a command goes to the segments that the board has selected.
  const selectionFits = before.seg.every(({ id, sel, on, frz }) =>
    lights.includes(String(id)) ? sel && on && !frz : !sel,
  );
  if (selectionFits) return [message(solid)];

  const batches: object[][] = [];
  for (const { id } of segmentsOf(before, lights)) {
    const segment = { id, on: true, frz: false, ...solid };
    const last = batches.at(-1);
    if (last && message([...last, segment]).length <= MAX_BYTES) last.push(segment);
    else batches.push([segment]);
  }
  return batches.map(message);
}

/** One message for each segment, holding only what painting changes. */
export function restoreMessages(before: State, lights: readonly string[]): string[] {
  return segmentsOf(before, lights).map(({ id, on, frz, fx, col }) =>
    JSON.stringify({ on: before.on, tt: 0, seg: [{ id, on, frz, fx, col }] }),
  );
}

/** Setting an effect stops a running playlist, so it has to be started again. */
export function playlistMessages(before: State): string[] {
  return before.on && before.pl > 0 ? [JSON.stringify({ ps: before.pl })] : [];
}

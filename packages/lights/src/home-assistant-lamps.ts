import type { HassEntity } from 'home-assistant-js-websocket';
import * as v from 'valibot';
import type { Light, Rgb } from './driver.ts';

export type Entities = ReadonlyMap<string, HassEntity>;

/** Home Assistant translates `rgb_color` into any of these. */
const COLOUR_MODES = ['hs', 'xy', 'rgb', 'rgbw', 'rgbww'];

/** How far a lamp's report may be from what it was sent, since lamps round. */
const SLACK: Record<string, number> = { color_temp_kelvin: 100, xy_color: 0.02 };
const USUAL_SLACK = 5;
/** A lamp shows the nearest colour that it can make, which may be this far off in a channel. */
const GAMUT_SLACK = 100;

/** What integrations call the effect that is no effect. */
const STILL = /^(off|none|solid|stop|no_effect|effect_stop|stop_effect)$/i;

/** The data for `light.turn_on` that brings a lamp to how it looks. */
const Look = v.record(v.string(), v.union([v.number(), v.string(), v.array(v.number())]));

const Lamp = v.object({
  on: v.boolean(),
  /** Missing while the lamp has a colour of its own. One that is off tells none. */
  look: v.optional(Look),
  /** A restore went out as a page closed. */
  isSent: v.optional(v.boolean()),
});

export const Snapshot = v.record(v.string(), Lamp);

export type Look = v.InferOutput<typeof Look>;
export type Lamp = v.InferOutput<typeof Lamp>;
export type Snapshot = v.InferOutput<typeof Snapshot>;

export const isReachable = (entity?: HassEntity): boolean =>
  entity?.state === 'on' || entity?.state === 'off';

export const nameOf = (entities: Entities, id: string): string =>
  String(entities.get(id)?.attributes.friendly_name ?? id);

function showsColour({ attributes }: HassEntity): boolean {
  const modes: string[] = attributes.supported_color_modes ?? COLOUR_MODES;
  return modes.some((mode) => COLOUR_MODES.includes(mode));
}

function membersOf({ attributes }: HassEntity): string[] | undefined {
  const members: unknown = attributes.entity_id ?? attributes.group_entities;
  return Array.isArray(members) && members.length > 0 ? members : undefined;
}

const isClosedGroup = (entity: HassEntity): boolean =>
  !membersOf(entity) && Boolean(entity.attributes.is_hue_group ?? entity.attributes.is_deconz_group);

/** The colour lamps that these lights stand for. A group's own state is only a blend of its members'. */
export function lampsOf(entities: Entities, lights: readonly string[]): string[] {
  const found = new Set(lights);
  const lamps: string[] = [];
  for (const id of found) {
    const entity = entities.get(id);
    const members = entity && membersOf(entity);
    if (members) members.forEach((member) => found.add(member));
    else if (entity && showsColour(entity) && !isClosedGroup(entity)) lamps.push(id);
  }
  return lamps;
}

export function lightsOf(entities: Entities): Light[] {
  const lightOf = (entity: HassEntity): Light => ({
    id: entity.entity_id,
    name: nameOf(entities, entity.entity_id),
    suggested: false,
    ...(!isReachable(entity) && { obstacle: 'unavailable' }),
    ...(isClosedGroup(entity) && { obstacle: 'closed-group' }),
  });
  return [...entities.values()]
    .filter(showsColour)
    .map(lightOf)
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Nothing, unless the lamp is on and has said what it shows. */
export function lookOf(entity?: HassEntity): Look | undefined {
  if (entity?.state !== 'on') return undefined;
  const { color_mode: mode, brightness, effect, effect_list: effects } = entity.attributes;
  const field = mode === 'color_temp' ? 'color_temp_kelvin' : `${mode}_color`;
  const colour = mode === 'white' ? { white: brightness } : { [field]: entity.attributes[field] };
  const fields = { ...colour, effect: effects?.includes(effect) ? effect : null };
  const known = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return known.length > 0 ? { ...(brightness && { brightness }), ...Object.fromEntries(known) } : undefined;
}

const runsEffect = ({ effect }: Look): boolean => typeof effect === 'string' && !STILL.test(effect);

/** The effect that stops the one in this look, which a colour alone would leave running. */
export function stopperOf(entity: HassEntity | undefined, look: Look = {}): string | undefined {
  const effects: string[] = entity?.attributes.effect_list ?? [];
  return runsEffect(look) ? effects.find((effect) => STILL.test(effect)) : undefined;
}

export function hasLook(entity: HassEntity | undefined, look: Look): boolean {
  const shown = lookOf(entity) ?? {};
  // Its colour does not stand still to be compared.
  if (runsEffect(look)) return shown.effect === look.effect;
  return Object.entries(look).every(([field, value]) => {
    if (typeof value === 'string') return shown[field] === value;
    const found = [shown[field]].flat();
    return [value]
      .flat()
      .every((part, at) => Math.abs(part - Number(found[at])) <= (SLACK[field] ?? USUAL_SLACK));
  });
}

function shows({ attributes }: HassEntity, colour: Rgb): boolean {
  const { color_mode: mode, brightness } = attributes;
  const rgb: number[] = attributes.rgb_color ?? [];
  const level = Math.max(...colour);
  const isNear = (part: number, at: number): boolean =>
    Math.abs(part / level - rgb[at] / Math.max(...rgb)) * 255 <= GAMUT_SLACK;
  return COLOUR_MODES.includes(mode) && Math.abs(brightness - level) <= USUAL_SLACK && colour.every(isNear);
}

/** What is still owed to a lamp long after it was painted, when its owner may have set it since. */
export function revised(
  lamp: Lamp,
  entity: HassEntity | undefined,
  colours: readonly Rgb[],
): Lamp | undefined {
  if (!entity || !isReachable(entity)) return lamp;
  // Switched off by hand, it still holds a pad's colour for next time.
  if (entity.state === 'off') return lamp.isSent || !lamp.look ? undefined : { ...lamp, on: false };
  const isLeftOn = !lamp.on && !lamp.isSent && hasLook(entity, lamp.look ?? {});
  return isLeftOn || colours.some((colour) => shows(entity, colour)) ? lamp : undefined;
}

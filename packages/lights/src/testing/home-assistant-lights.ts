/** What a bulb holds. It keeps its colour while it is off. */
export interface Bulb {
  name: string;
  modes: string[];
  state: 'on' | 'off' | 'unavailable';
  brightness: number;
  colour: { color_temp_kelvin: number } | { hs_color: number[] };
  /** Only on a bulb that has effects. A new colour does not stop one. */
  effect?: string;
}

export interface Entity {
  entity_id: string;
  state: string;
  attributes: Record<string, unknown>;
}

export interface TurnOn {
  rgb_color?: number[];
  hs_color?: number[];
  color_temp_kelvin?: number;
  brightness?: number;
  effect?: string;
}

function hsOf([red, green, blue]: number[]): number[] {
  const top = Math.max(red, green, blue);
  const span = top - Math.min(red, green, blue);
  if (span === 0) return [0, 0];
  const sixths = [(green - blue) / span, 2 + (blue - red) / span, 4 + (red - green) / span];
  return [
    Math.round(60 * (sixths[[red, green, blue].indexOf(top)] + 6)) % 360,
    Math.round((100 * span) / top),
  ];
}

function rgbOf([hue, saturation]: number[]): number[] {
  return [5, 3, 1].map((turn) => {
    const sixth = (turn + hue / 60) % 6;
    return Math.round(255 * (1 - (saturation / 100) * Math.max(0, Math.min(sixth, 4 - sixth, 1))));
  });
}

export function turnOn(
  bulb: Bulb,
  { rgb_color, hs_color, color_temp_kelvin, brightness, effect }: TurnOn,
): void {
  const hs = rgb_color ? hsOf(rgb_color) : hs_color;
  bulb.state = 'on';
  bulb.brightness = brightness ?? bulb.brightness;
  if (effect) bulb.effect = effect;
  if (hs && bulb.modes.includes('hs')) bulb.colour = { hs_color: hs };
  if (color_temp_kelvin) bulb.colour = { color_temp_kelvin };
}

/** As light/__init__.py has it: a lamp that is not on tells neither its colour nor its brightness. */
export function entityOf(id: string, { name, modes, state, brightness, colour, effect }: Bulb): Entity {
  const hidden = {
    color_mode: null,
    brightness: null,
    color_temp_kelvin: null,
    hs_color: null,
    rgb_color: null,
  };
  const shown =
    'hs_color' in colour
      ? { color_mode: 'hs', rgb_color: rgbOf(colour.hs_color) }
      : { color_mode: 'color_temp', hs_color: [28, 66], rgb_color: rgbOf([28, 66]) };
  const look = state === 'on' && { brightness, effect, ...colour, ...shown };
  const effects = effect && { effect_list: ['colorloop', 'off'] };
  return {
    entity_id: id,
    state,
    attributes: { friendly_name: name, supported_color_modes: modes, ...effects, ...hidden, ...look },
  };
}

/** As group/light.py has it: on if any member is, in the mean of their colours. */
export function groupOf(id: string, name: string, members: Entity[]): Entity {
  const lit = members.filter(({ state }) => state === 'on');
  const mean = (read: (look: TurnOn) => number | undefined) =>
    lit.reduce((sum, { attributes }) => sum + (read(attributes) ?? 0), 0) / lit.length;
  const look = lit.length > 0 && {
    color_mode: 'hs',
    brightness: mean(({ brightness }) => brightness),
    hs_color: [0, 1].map((part) => mean(({ hs_color }) => hs_color?.[part])),
  };
  const entity_id = members.map((member) => member.entity_id);
  return {
    entity_id: id,
    state: look ? 'on' : 'off',
    attributes: { friendly_name: name, supported_color_modes: ['hs'], entity_id, ...look },
  };
}

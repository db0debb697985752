export type Rgb = readonly [red: number, green: number, blue: number];

export type HubKind = 'wled' | 'home-assistant';

/** Where the lights are. `address` is an origin from `readAddress`; only Home Assistant needs a token. */
export interface Hub {
  kind: HubKind;
  address: string;
  token: string;
}

export interface Light {
  id: string;
  name: string;
  /** Whether to use it before the player has chosen. */
  suggested: boolean;
}

export interface DriverEvents {
  dropped(): void;
  /** The hub threw the last command away. */
  busy(): void;
}

/**
 * One kind of hub. The room makes one call at a time and waits for it; a call that fails throws a
 * `LightsError`. What `remember` noted outlives the connection, so it can be restored after a drop.
 */
export interface Driver {
  connect(): Promise<Light[]>;
  remember(lights: readonly string[]): Promise<void>;
  /** Colours the lights last remembered. */
  paint(colour: Rgb): Promise<void>;
  restore(): Promise<void>;
  /** Sends what `restore` would, all at once and unconfirmed, for a page that is closing. */
  restoreAtOnce(): void;
  disconnect(): void;
}

export type CreateDriver = (hub: Hub, events: DriverEvents) => Driver;

export async function loadDriver(kind: HubKind): Promise<CreateDriver> {
  return kind === 'wled'
    ? (await import('./wled.ts')).createWled
    : (await import('./home-assistant.ts')).createHomeAssistant;
}

import type { HubKind, Problem } from './problems.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

/** Where the lights are. `address` is an origin from `readAddress`; only Home Assistant needs a token. */
export interface Hub {
  kind: HubKind;
  address: string;
  token: string;
  /** When the player said that this address is their hub, in milliseconds since 1970. */
  confirmedAt?: number;
}

export interface Light {
  id: string;
  name: string;
  /** Whether to use it before the player has chosen. */
  suggested: boolean;
  /** Why it is left alone: it is out of reach, showing a stream, or a group that does not name its lamps. */
  obstacle?: 'unavailable' | 'realtime' | 'closed-group';
}

export interface DriverEvents {
  dropped(): void;
  /** The last colour has not reached every light. */
  repaint(): void;
  /** `lights` or `warning` may now answer differently. */
  changed(): void;
}

/** Where a driver keeps what the lights were, as JSON. It outlives the page; writing nothing ends the loan. */
export interface Notes {
  read(): unknown;
  write(snapshot: unknown): void;
}

/** One kind of hub. The room makes one call at a time and waits for it; a call that fails throws a `LightsError`. */
export interface Driver {
  connect(): Promise<void>;
  lights(): Light[];
  /** What is amiss although the hub answers. */
  warning(): Problem | undefined;
  /** Notes what these lights are before touching them. One that is noted already keeps its note. */
  borrow(lights: readonly string[]): Promise<void>;
  /** Colours the lights last borrowed, and returns once the hub has taken the colour. */
  paint(colour: Rgb): Promise<void>;
  /** Strikes from the notes each light that is seen to be back. `cut` ends the wait for that. */
  restore(cut: AbortSignal): Promise<void>;
  /** Sends what `restore` would, all at once and unconfirmed, for a page that is closing. */
  restoreAtOnce(): void;
  /** Brings old notes into line with what the owner has done since these colours were shown. */
  revise(colours: readonly Rgb[]): void;
  disconnect(): void;
}

export type CreateDriver = (hub: Hub, events: DriverEvents, notes: Notes) => Driver;

import { loadDriver, type Driver, type Hub, type Light, type Rgb } from './driver.ts';
import { dropped, LightsError, notLoaded, TokenError } from './problems.ts';
import { pause } from './waiting.ts';

export type RoomStatus =
  | { state: 'connecting' }
  | { state: 'connected'; lights: Light[] }
  | { state: 'failed'; problem: string };

/** Six commands a second: inside Home Assistant's ten, and three flashes however fast the player presses. */
const PACE_MS = 167;
/** Between flashes: dim, so that a repeated colour shows twice, and not off, which lamps are slow to leave. */
const EMBER: Rgb = [40, 30, 20];
/** A player who stops to think gets the room back. */
const LINGER_MS = 8000;
const RETRY_MS = [2000, 5000, 15_000];

/**
 * The lights of one hub. Callers say what they want and never wait; the room sends one command at a
 * time towards that, so a hub that lags gets the newest colour and none of those it missed.
 */
export class Room {
  readonly #hub: Hub;
  readonly #report: (status: RoomStatus) => void;
  #driver?: Driver;
  #state: 'offline' | 'connecting' | 'online' = 'offline';
  #closed = false;
  #lights: Light[] = [];
  #chosen: readonly string[] = [];
  /** The lights that have been remembered and are owed a restore. */
  #borrowed?: readonly string[];
  #wanted?: Rgb;
  #painted?: Rgb;
  #working?: Promise<void>;
  #lingering?: ReturnType<typeof setTimeout>;
  #retrying?: ReturnType<typeof setTimeout>;

  constructor(hub: Hub, report: (status: RoomStatus) => void) {
    this.#hub = hub;
    this.#report = report;
  }

  /** Never rejects: how it went is reported as a status. */
  async connect(): Promise<void> {
    if (this.#state !== 'offline' || this.#closed) return;
    this.#report({ state: 'connecting' });
    await this.#attempt([]);
  }

  choose(lights: readonly string[]): void {
    this.#chosen = lights;
    this.#work();
  }

  show(colour: Rgb): void {
    clearTimeout(this.#lingering);
    if (this.#closed) return;
    this.#wanted = colour;
    this.#lingering = setTimeout(() => this.restore(), LINGER_MS);
    this.#work();
  }

  dim(): void {
    this.show(EMBER);
  }

  restore(): void {
    clearTimeout(this.#lingering);
    this.#wanted = undefined;
    this.#work();
  }

  /** Puts the lights back, then disconnects for good. */
  async close(): Promise<void> {
    this.#closed = true;
    this.restore();
    await this.#working;
    this.#hangUp();
  }

  /** Like `close`, for a page that will not live to hear a reply. */
  abandon(): void {
    this.#closed = true;
    clearTimeout(this.#lingering);
    if (this.#borrowed) this.#driver?.restoreAtOnce();
    this.#hangUp();
  }

  async #attempt(retries: readonly number[]): Promise<void> {
    clearTimeout(this.#retrying);
    this.#state = 'connecting';
    try {
      this.#driver ??= await this.#createDriver();
      if (!this.#closed) this.#lights = await this.#driver.connect();
    } catch (error) {
      return this.#fail(error, retries);
    }
    if (this.#closed) return this.#hangUp();
    this.#state = 'online';
    this.#report({ state: 'connected', lights: this.#lights });
    this.#work();
  }

  async #createDriver(): Promise<Driver> {
    const create = await loadDriver(this.#hub.kind).catch(() => Promise.reject(notLoaded()));
    return create(this.#hub, {
      dropped: () => {
        if (this.#state === 'online') this.#fail(dropped(this.#hub), RETRY_MS);
      },
      busy: () => {
        this.#painted = undefined;
        this.#work();
      },
    });
  }

  #hangUp(): void {
    clearTimeout(this.#retrying);
    this.#state = 'offline';
    this.#painted = undefined;
    this.#driver?.disconnect();
  }

  #fail(error: unknown, [wait, ...later]: readonly number[]): void {
    this.#hangUp();
    if (this.#closed) return;
    this.#report({
      state: 'failed',
      problem: (error instanceof LightsError ? error : dropped(this.#hub)).message,
    });
    if (wait && !(error instanceof TokenError)) this.#retrying = setTimeout(() => this.#attempt(later), wait);
  }

  /** The one command that brings the lights nearer to what is wanted, if any does. */
  #nextCommand(): (() => Promise<void>) | undefined {
    const driver = this.#driver;
    if (this.#state !== 'online' || !driver) return undefined;
    const colour = this.#wanted;
    const lights = this.#lights.map(({ id }) => id).filter((id) => this.#chosen.includes(id));

    if (this.#borrowed && (!colour || String(lights) !== String(this.#borrowed))) {
      return async () => {
        await driver.restore();
        this.#borrowed = this.#painted = undefined;
      };
    }
    if (!colour || lights.length === 0 || String(colour) === String(this.#painted)) return undefined;
    if (!this.#borrowed) {
      return async () => {
        await driver.remember(lights);
        this.#borrowed = lights;
      };
    }
    return () => {
      this.#painted = colour;
      return driver.paint(colour);
    };
  }

  #work(): void {
    if (!this.#working && this.#nextCommand()) this.#working = this.#drain();
  }

  async #drain(): Promise<void> {
    for (let command = this.#nextCommand(); command; command = this.#nextCommand()) {
      const done = command().catch((error: unknown) => {
        if (this.#state === 'online') this.#fail(error, []);
      });
      await Promise.all([done, pause(PACE_MS)]);
    }
    this.#working = undefined;
  }
}

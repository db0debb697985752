import type { CreateDriver, Driver, DriverEvents, Hub } from './driver.ts';
import type { Lease } from './loan.ts';
import { dropped, LightsError, type HubKind, type Problem } from './problems.ts';

async function loadDriver(kind: HubKind): Promise<CreateDriver> {
  return kind === 'wled'
    ? (await import('./wled.ts')).createWled
    : (await import('./home-assistant.ts')).createHomeAssistant;
}

const RETRY_MS = [2000, 5000, 15_000];
const PERSIST_MS = 30_000;

/** How long to wait after so many tries at something that must not be given up. */
export const waitAfter = (tries: number): number => RETRY_MS[tries] ?? PERSIST_MS;

interface LineEvents extends Omit<DriverEvents, 'dropped'> {
  opened(): void;
  failed(problem: Problem): void;
}

/** The connection to a hub. It keeps trying until it is ended, unless only the player can mend the fault. */
export class Line {
  readonly #hub: Hub;
  readonly #lease: Lease;
  readonly #events: LineEvents;
  #driver?: Driver;
  #state: 'offline' | 'connecting' | 'online' | 'ended' = 'offline';
  #retrying?: ReturnType<typeof setTimeout>;
  /** The latest attempt to connect. It never rejects. */
  attempt?: Promise<void>;

  constructor(hub: Hub, lease: Lease, events: LineEvents) {
    this.#hub = hub;
    this.#lease = lease;
    this.#events = events;
  }

  /** Only while connected. */
  get driver(): Driver | undefined {
    return this.#state === 'online' ? this.#driver : undefined;
  }

  get isOffline(): boolean {
    return this.#state === 'offline';
  }

  get isEnded(): boolean {
    return this.#state === 'ended';
  }

  open(tries = 0): void {
    clearTimeout(this.#retrying);
    this.#state = 'connecting';
    this.attempt = this.#connect().catch((error: unknown) => this.#fail(error, tries));
  }

  drop(error: unknown = dropped(this.#hub)): void {
    if (this.#state === 'online') this.#fail(error, 0);
  }

  end(): void {
    clearTimeout(this.#retrying);
    this.#state = 'ended';
    this.#driver?.disconnect();
  }

  async #connect(): Promise<void> {
    const create = await loadDriver(this.#hub.kind).catch(() =>
      Promise.reject(new LightsError({ code: 'not-loaded' })),
    );
    this.#driver ??= create(this.#hub, { ...this.#events, dropped: () => this.drop() }, this.#lease);
    if (!this.isEnded) await this.#driver.connect();
    if (this.isEnded) return this.end();
    this.#state = 'online';
    this.#events.opened();
  }

  #fail(error: unknown, tries: number): void {
    this.#driver?.disconnect();
    if (this.isEnded) return;
    this.#state = 'offline';
    this.#lease.release();
    const { problem } = error instanceof LightsError ? error : dropped(this.#hub);
    // Never retried unasked: Home Assistant can ban an address that keeps failing to log in.
    if (problem.code === 'wrong-token') this.#lease.forgetToken();
    else if (problem.code !== 'unconfirmed')
      this.#retrying = setTimeout(() => this.open(tries + 1), waitAfter(tries));
    this.#events.failed(problem);
  }
}

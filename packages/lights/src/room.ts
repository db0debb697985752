import type { Driver, Hub, Light, Rgb } from './driver.ts';
import { Line, waitAfter } from './line.ts';
import { Lease, loansInMemory, type LoanStore } from './loan.ts';
import { createPacer } from './waiting.ts';
import { placeOf, type Problem } from './problems.ts';

export type RoomStatus =
  | { state: 'connecting' }
  | { state: 'connected'; lights: Light[]; warning?: Problem }
  | { state: 'failed'; problem: Problem };

type Command = () => Promise<void>;

/** Between flashes: dim, so that a repeated colour shows twice, and not off, which lamps are slow to leave. */
const EMBER: Rgb = [40, 30, 20];
/** A player who stops to think gets the room back. */
const LINGER_MS = 8000;

/**
 * The lights of one hub. Callers say what they want and never wait; the room sends one command at a
 * time towards that, so a hub that lags gets the newest colour and none of those it missed.
 */
export class Room {
  readonly #hub: Hub;
  readonly #listener: (status: RoomStatus) => void;
  readonly #lease: Lease;
  readonly #line: Line;
  readonly #paced = createPacer();
  #status?: RoomStatus;
  #closed = false;
  #chosen: readonly string[] = [];
  #borrowed: readonly string[] = [];
  #wanted?: Rgb;
  #painted?: Rgb;
  #working?: Promise<void>;
  #restoring?: AbortController;
  #failedRestores = 0;
  #lingering?: ReturnType<typeof setTimeout>;
  /** Runs while the next restore has to wait. */
  #waiting?: ReturnType<typeof setTimeout>;

  /** With `loans` in the browser's storage, a room finishes any restore that another page left. */
  constructor(hub: Hub, report: (status: RoomStatus) => void, loans: LoanStore = loansInMemory()) {
    this.#hub = hub;
    this.#listener = report;
    this.#lease = new Lease(hub, loans);
    this.#line = new Line(hub, this.#lease, {
      opened: () => this.#review(),
      changed: () => this.#review(),
      repaint: () => this.#paintAgain(),
      failed: (problem) => {
        this.#painted = undefined;
        this.#report({ state: 'failed', problem });
        this.#work();
      },
    });
  }

  /** True once it has been abandoned, or closed with nothing owed. */
  get isDone(): boolean {
    return this.#line.isEnded;
  }

  /** Never rejects: how it went is reported as a status. */
  async connect(): Promise<void> {
    if (!this.#line.isOffline) return;
    this.#report({ state: 'connecting' });
    this.#line.open();
    await this.#line.attempt;
  }

  choose(lights: readonly string[]): void {
    this.#chosen = lights;
    this.#work();
  }

  show(colour: Rgb): void {
    clearTimeout(this.#lingering);
    if (this.#closed) return;
    if (!this.#wanted) this.#restoring?.abort();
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
    this.#describe();
    this.#work();
  }

  /** Returns after one try at putting the lights back. It goes on trying, and disconnects when they are. */
  async close(): Promise<void> {
    this.#closed = true;
    this.restore();
    if (!this.isDone) await this.#line.attempt;
    await this.#working;
  }

  /** For a page that will not live to hear a reply. The loan is left for the next to confirm. */
  abandon(): void {
    this.#closed = true;
    this.#lease.dropLapsed();
    if (this.#lease.isHeld) this.#line.driver?.restoreAtOnce();
    this.#lease.release();
    this.#end();
  }

  #end(): void {
    clearTimeout(this.#lingering);
    this.#waitFor();
    this.#restoring?.abort();
    this.#line.end();
  }

  #report(status: RoomStatus): boolean {
    if (JSON.stringify(status) === JSON.stringify(this.#status)) return false;
    this.#status = status;
    if (!this.#closed) this.#listener(status);
    return true;
  }

  #describe(): boolean {
    const { driver } = this.#line;
    if (!driver) return false;
    if (!this.#lease.loan) this.#failedRestores = 0;
    const warning =
      driver.warning() ??
      (this.#failedRestores > 0 ? { code: 'not-yet-back' as const, hub: placeOf(this.#hub) } : undefined);
    return this.#report({ state: 'connected', lights: driver.lights(), ...(warning && { warning }) });
  }

  /** A hub or a lamp that has come back is seen to at once. */
  #review(): void {
    if (!this.#describe()) return;
    this.#waitFor();
    this.#paintAgain();
  }

  #paintAgain(): void {
    this.#painted = undefined;
    this.#work();
  }

  #waitFor(ms?: number): void {
    clearTimeout(this.#waiting);
    this.#waiting = undefined;
    if (!ms || this.isDone) return;
    this.#waiting = setTimeout(() => {
      this.#waiting = undefined;
      this.#describe();
      this.#work();
    }, ms);
  }

  #takeLoan(driver: Driver): void {
    this.#lease.take();
    if (this.#lease.isOld) driver.revise(this.#lease.loan?.colours ?? []);
  }

  async #putBack(driver: Driver): Promise<void> {
    const { signal } = (this.#restoring = new AbortController());
    this.#borrowed = [];
    this.#painted = undefined;
    this.#takeLoan(driver);
    await driver.restore(signal);
    if (signal.aborted) return;
    if (this.#lease.isHeld) this.#waitFor(waitAfter(this.#failedRestores++));
    this.#describe();
  }

  #towardsColour(driver: Driver, lights: string[], colour: Rgb): Command | undefined {
    if (this.#lease.isHeld && this.#borrowed.some((id) => !this.#chosen.includes(id)))
      return () => this.#putBack(driver);
    const isSame = String(lights) === String(this.#borrowed);
    if (isSame && String(colour) === String(this.#painted)) return undefined;
    return async () => {
      this.#waitFor();
      this.#painted = colour;
      if (!isSame || !this.#lease.isHeld) {
        this.#takeLoan(driver);
        this.#borrowed = lights;
        await driver.borrow(lights);
      }
      this.#lease.noteColour(colour);
      await driver.paint(colour);
    };
  }

  /** The one command that brings the lights nearer to what is wanted, if any does. */
  #nextCommand(): Command | undefined {
    this.#lease.dropLapsed();
    const { driver } = this.#line;
    if (!driver) return undefined;
    const usable = driver.lights().flatMap(({ id, obstacle }) => (obstacle ? [] : id));
    const lights = usable.filter((id) => this.#chosen.includes(id));
    if (this.#wanted && lights.length > 0) return this.#towardsColour(driver, lights, this.#wanted);
    if (!this.#lease.loan || this.#waiting) return undefined;
    this.#waitFor(this.#lease.msUntilFree);
    return this.#waiting ? undefined : () => this.#putBack(driver);
  }

  #work(): void {
    if (this.#working) return;
    if (this.#nextCommand()) this.#working = this.#drain();
    else if (this.#closed && !this.#lease.loan) this.#end();
  }

  async #drain(): Promise<void> {
    // An event that the first command causes must find the room already at work.
    await Promise.resolve();
    for (let command = this.#nextCommand(); command; command = this.#nextCommand()) {
      const run = command;
      await this.#paced(() => run().catch((error: unknown) => this.#line.drop(error)));
    }
    this.#working = undefined;
    this.#work();
  }
}

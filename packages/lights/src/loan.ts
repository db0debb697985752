import type { Hub, Notes, Rgb } from './driver.ts';

/** Lights that are owed a restore. It is plain data, so any page can finish what another began. */
export interface Loan {
  hub: Hub;
  /** What they were, in the driver's own form. */
  snapshot: unknown;
  /** The colours shown, and about when the last was, in milliseconds since 1970. */
  colours: Rgb[];
  paintedAt: number;
  /** The room that is seeing to it. Others leave it alone until `heldUntil`. */
  holder: string;
  heldUntil: number;
}

/** Every hub's loan, shared by all pages and tabs. */
export interface LoanStore {
  read(): Loan[];
  write(loans: Loan[]): void;
}

/** A lease and not a Web Lock, which a page on plain http does not have. It outlasts a pause in play. */
const LEASE_MS = 15_000;
const RENEW_MS = 5000;
/** By now every lamp has reported, and its owner may have stepped in. */
const OLD_MS = 60_000;
/** By now its owner has lived with the lamp, and even one that looks like a pad's colour may be their choice. */
const LAPSE_MS = 3_600_000;

export function loansInMemory(): LoanStore {
  let kept: Loan[] = [];
  return { read: () => kept, write: (loans) => void (kept = loans) };
}

/** One room's dealings with the loan of its hub. */
export class Lease implements Notes {
  readonly #id = Math.random().toString(36).slice(2);
  readonly #hub: Hub;
  readonly #store: LoanStore;

  constructor(hub: Hub, store: LoanStore) {
    this.#hub = hub;
    this.#store = store;
  }

  get loan(): Loan | undefined {
    return this.#store.read().find((loan) => this.#isOfHub(loan));
  }

  get isHeld(): boolean {
    return this.loan?.holder === this.#id;
  }

  get isOld(): boolean {
    return Date.now() - (this.loan?.paintedAt ?? Infinity) > OLD_MS;
  }

  /** How long another room still holds it. A clock that was put back cannot make that long. */
  get msUntilFree(): number {
    const left = this.isHeld ? 0 : (this.loan?.heldUntil ?? 0) - Date.now();
    return left > LEASE_MS ? 0 : Math.max(0, left);
  }

  read(): unknown {
    return this.loan?.snapshot;
  }

  /** Does nothing once another room has taken the loan over. */
  write(snapshot: unknown): void {
    const { loan } = this;
    if (loan && !this.isHeld) return;
    const kept = loan ?? { colours: [], paintedAt: Date.now(), ...this.#claim() };
    this.#keep(snapshot === undefined ? undefined : { ...kept, snapshot });
  }

  take(): void {
    this.#change(this.#claim());
  }

  release(): void {
    if (this.isHeld) this.#change({ holder: '', heldUntil: 0 });
  }

  noteColour(colour: Rgb): void {
    const { colours = [], paintedAt = 0 } = this.loan ?? {};
    const isNew = !colours.some((known) => String(known) === String(colour));
    if (isNew || Math.abs(Date.now() - paintedAt) > RENEW_MS)
      this.#change({
        ...this.#claim(),
        colours: isNew ? [...colours, colour] : colours,
        paintedAt: Date.now(),
      });
  }

  /** Gives up every loan that is too old to be worth a surprise, and so forgets its token. */
  dropLapsed(): void {
    const loans = this.#store.read();
    const owed = loans.filter(({ paintedAt }) => Math.abs(Date.now() - paintedAt) < LAPSE_MS);
    if (owed.length < loans.length) this.#store.write(owed);
  }

  /** So that no later page tries a token that has been refused. */
  forgetToken(): void {
    if (this.loan?.hub.token === this.#hub.token) this.#change({ hub: { ...this.#hub, token: '' } });
  }

  #isOfHub({ hub }: Loan): boolean {
    return hub.kind === this.#hub.kind && hub.address === this.#hub.address;
  }

  #claim(): Pick<Loan, 'hub' | 'holder' | 'heldUntil'> {
    return { hub: this.#hub, holder: this.#id, heldUntil: Date.now() + LEASE_MS };
  }

  #change(change: Partial<Loan>): void {
    const { loan } = this;
    if (loan) this.#keep({ ...loan, ...change });
  }

  #keep(loan?: Loan): void {
    const others = this.#store.read().filter((other) => !this.#isOfHub(other));
    this.#store.write(loan ? [...others, loan] : others);
  }
}

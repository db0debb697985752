import { InputError, type Fact } from '@parlour/play';

// oxfmt-ignore
const CODES = {
  400: [
    'not-json', 'not-object', 'missing', 'not-one-of', 'not-number', 'not-flag', 'not-day', 'not-cursor',
    'not-text', 'blank-text', 'not-one-line', 'long-text', 'board-form', 'table-form', 'allowance-form',
    'not-rating', 'not-score', 'not-seconds', 'not-count', 'over-total', 'not-players', 'seats', 'not-step', 'not-move',
    'records-form', 'no-puzzle',
  ],
  401: ['no-token', 'unknown-token'],
  403: ['own-design', 'not-designer', 'not-member', 'not-host', 'not-owner', 'removed', 'waiting', 'not-playing'],
  404: ['no-route', 'no-design', 'no-room', 'no-member', 'no-race', 'no-activity', 'no-game', 'no-link', 'no-device'],
  409: [
    'taken', 'room-full', 'too-many-rooms', 'host-stays', 'not-started', 'stale', 'not-away',
    'guest-in-too-many', 'too-many-devices', 'last-device', 'lost-cursor',
  ],
  413: ['large-body', 'large-pack', 'large-sync', 'large-record', 'player-full'],
  422: ['day-out-of-range', 'low-score'],
  429: ['too-many', 'too-many-streams'],
  500: ['failed'],
  503: ['unwritable'],
} as const;

type Status = keyof typeof CODES;

export type Limit = 'player' | 'address' | 'joining' | 'moves' | 'codes' | 'address-codes';

/** Why a sound database cannot be written for now. */
export type Obstacle = 'locked' | 'full' | 'failing' | 'read-only' | 'away' | 'missing';

type Detailed =
  | {
      code: 'missing' | 'not-number' | 'not-flag' | 'not-text' | 'blank-text' | 'not-one-line';
      field: string;
    }
  | { code: 'long-text'; field: string; most: number }
  | { code: 'not-one-of'; field: string; known: readonly (string | number)[] }
  | { code: 'not-move'; known: readonly string[] }
  | {
      code:
        | 'seats'
        | 'guest-in-too-many'
        | 'room-full'
        | 'too-many-rooms'
        | 'too-many-devices'
        | 'records-form';
      most: number;
    }
  | { code: 'no-puzzle'; last: number }
  | { code: 'large-sync'; megabytes: number }
  | { code: 'large-record'; key: string }
  | { code: 'player-full'; gigabytes: number }

  /** With the `design`, a client that is retrying can see that its first try arrived. */
  | { code: 'taken'; title: string; designer: string; design?: object }
  | { code: 'day-out-of-range'; day: string; first: string; last: string }
  | { code: 'low-score'; score: number; least: number }
  | { code: 'too-many'; limit: Limit; seconds: number }
  | { code: 'unwritable'; obstacle: Obstacle };

/** What the server itself refuses for. A game's rules add their own facts, each marked with its `game`. */
export type Fault = Detailed | { code: Exclude<(typeof CODES)[Status][number], Detailed['code']> };

const statusOf = (code: string): Status =>
  Number(
    Object.entries(CODES).find(([, codes]) => codes.some((each) => each === code))?.[0] ?? 422,
  ) as Status;

/** A request that the server will not carry out. */
export class Refusal extends InputError<Fact & { game?: string }> {
  readonly status: Status;

  constructor(fact: Fact & { game?: string }, status = statusOf(fact.code)) {
    super(fact);
    this.status = status;
  }
}

export const refusal = (fault: Fault): Refusal => new Refusal(fault);

/** A fact as a reply or the outbox holds it. */
export type Trouble = Fact & Record<string, unknown>;

/** A call that failed: the server's refusal, or with status 0, one that no server answered. */
export class CallError extends Error {
  readonly fact: Trouble;
  readonly status: number;

  /** The message is the server's own sentence, for a fact that the page has no words for. */
  constructor(fact: Trouble = { code: 'away' }, status = 0, sentence = '') {
    super(sentence);
    this.fact = fact;
    this.status = status;
  }

  /** Waiting would not change the answer. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500 && ![408, 429].includes(this.status);
  }

  /** Nor would a new token. */
  get isFinal(): boolean {
    return this.isRefusal && this.status !== 401;
  }

  /** The fact to keep. A fault of the server's own is as good as no answer. */
  get trouble(): Trouble {
    return this.status >= 500 ? { code: 'away' } : this.fact;
  }
}

export const asCallError = (error: unknown): CallError =>
  error instanceof CallError ? error : new CallError();

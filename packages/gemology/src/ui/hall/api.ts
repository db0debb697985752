import { legible } from '@parlour/play';
import * as v from 'valibot';
import type { Swap } from '../../rules/moves.ts';
import type { Trouble } from './records.ts';

const PATIENCE_MS = 15_000;

/** The hall's refusal, or with status 0, no answer from a hall at all. */
export class HallError extends Error {
  readonly trouble: Trouble;
  readonly status: number;
  /** The open design that a published table turned out to be. */
  readonly design?: Design;

  constructor(trouble: Trouble = { code: 'away' }, status = 0, design?: Design) {
    super(trouble.code);
    this.trouble = trouble;
    this.status = status;
    this.design = design;
  }

  /** Neither waiting nor a new token would change the answer. */
  get isFinal(): boolean {
    return ![0, 401, 408, 429].includes(this.status);
  }
}

export const asHallError = (error: unknown): HallError =>
  error instanceof HallError ? error : new HallError();

/** Another player's words, made safe to stand in a page whatever the hall let through. */
const label = v.pipe(
  v.string(),
  v.transform((text) => legible(text) || '?'),
);

const tally = { designer: label, designerId: v.string(), score: v.number(), judgments: v.number() };

const designSchema = v.object({
  ...tally,
  id: v.string(),
  title: label,
  board: v.string(),
  swaps: v.number(),
  designerPassed: v.nullable(v.string()),
});

const pageSchema = v.object({ designs: v.array(designSchema), next: v.nullable(v.string()) });

const profileSchema = v.object({
  id: v.string(),
  name: label,
  passed: v.nullable(v.string()),
  designs: v.array(designSchema),
  ratings: v.record(v.string(), v.number()),
});

const runnerSchema = v.object({
  ...tally,
  designId: v.string(),
  title: label,
  board: v.string(),
  swaps: v.number(),
  qualified: v.boolean(),
  passing: v.boolean(),
});

const standingsSchema = v.object({
  endsAt: v.string(),
  clockBehind: v.optional(v.boolean()),
  scores: v.array(runnerSchema),
  passes: v.array(v.object({ ...tally, week: v.string(), title: v.nullable(label) })),
});

const refusalSchema = v.object({ error: v.string(), design: v.optional(designSchema) });

export type Design = v.InferOutput<typeof designSchema>;
export type Page = v.InferOutput<typeof pageSchema>;
export type Profile = v.InferOutput<typeof profileSchema>;
export type Runner = v.InferOutput<typeof runnerSchema>;
export type Standings = v.InferOutput<typeof standingsSchema>;

let siteRoot = '';

/** The hall stands beside the site, under whatever path that has. A late request may outlive its page. */
function addressOf(route: string): string {
  const gemologyAt = location.pathname.lastIndexOf('/gemology');
  if (gemologyAt >= 0) siteRoot = location.pathname.slice(0, gemologyAt);
  return `${location.origin}${siteRoot}/api/${route}`;
}

/** A static host answers too, with a page or a 404 of its own: only a reply in the hall's form counts. */
async function call<Reply>(
  schema: v.GenericSchema<unknown, Reply>,
  route: string,
  { method = 'GET', token, body }: { method?: string; token?: string; body?: object } = {},
): Promise<Reply> {
  try {
    const reply = await fetch(addressOf(route), {
      method,
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const json: unknown = reply.status === 204 ? null : await reply.json();
    if (reply.ok) return v.parse(schema, json);
    const { error, design } = v.parse(refusalSchema, json);
    if (reply.status >= 500) throw new HallError();
    if (!design) throw new HallError({ code: 'said', words: error }, reply.status);
    throw new HallError(
      { code: 'taken', title: design.title, designer: design.designer },
      reply.status,
      design,
    );
  } catch (error) {
    throw asHallError(error);
  }
}

const designRoute = (id: string): string => `designs/${encodeURIComponent(id)}`;

/** Each of these rejects only with a `HallError`. */
export const api = {
  designs: (sort: string, cursor = ''): Promise<Page> =>
    call(pageSchema, `designs?${new URLSearchParams({ sort, cursor })}`),
  design: (id: string): Promise<Design> => call(designSchema, designRoute(id)),
  standings: (): Promise<Standings> => call(standingsSchema, 'standings'),
  profile: (token: string): Promise<Profile> => call(profileSchema, 'me', { token }),
  join: (name: string): Promise<{ id: string; token: string }> =>
    call(v.object({ id: v.string(), token: v.string() }), 'players', { method: 'POST', body: { name } }),
  publish: (
    token: string,
    body: { title: string; board: string; swaps: number; solution: readonly Swap[] },
  ): Promise<Design> => call(designSchema, 'designs', { method: 'POST', token, body }),
  judge: (token: string, id: string, body: { rating: number; solution: readonly Swap[] }): Promise<Design> =>
    call(designSchema, `${designRoute(id)}/judgments`, { method: 'POST', token, body }),
  close: (token: string, id: string): Promise<null> =>
    call(v.null(), designRoute(id), { method: 'DELETE', token }),
};

import { InputError } from '@parlour/play';
import { Hono, type Context } from 'hono';
import { designsBy, designWithId, pageOfDesigns } from '../contest/browse.ts';
import { closeDesign, openDesign } from '../contest/designs.ts';
import type { Hall } from '../contest/hall.ts';
import { judge, ratingsBy } from '../contest/judgments.ts';
import { addPlayer, type Player } from '../contest/players.ts';
import { standingsOf } from '../contest/weeks.ts';
import { causeOf, isUnwritable } from '../database/faults.ts';
import type { Warn } from '../database/open.ts';
import { Refusal } from '../refusal.ts';
import { callerOf } from './caller.ts';
import type { Limits } from './limits.ts';
import { bodyOf, DesignBody, JudgmentBody, listQueryOf, PlayerBody, smallBody } from './requests.ts';

function explain(error: Error, context: Context, warn: Warn): Response {
  if (error instanceof Refusal) return context.json({ error: error.message, ...error.details }, error.status);
  // The game's own rules refuse with a plain InputError.
  if (error instanceof InputError) return context.json({ error: error.message }, 422);
  if (isUnwritable(error)) {
    warn(`A request was refused: ${causeOf(error)}.`);
    context.header('Retry-After', '10');
    return context.json({ error: `The hall could not do that: ${causeOf(error)}. Try again later.` }, 503);
  }
  // A client that hangs up half-way through its body is no fault of the hall's.
  if (!context.req.raw.signal.aborted)
    warn(`${context.req.method} ${context.req.path} failed: ${error.message}`);
  return context.json({ error: 'The hall could not do that. Try again later.' }, 500);
}

export function apiRoutes(hall: Hall, limits: Limits, warn: Warn, rooms: Hono): Hono {
  const playerOf = (context: Context): Player => callerOf(context, hall, limits);

  return new Hono()
    .onError((error, context) => explain(error, context, warn))
    .use((context, next) => {
      context.header('Cache-Control', 'no-store');
      return next();
    })
    .post('*', smallBody)
    .post('/players', async (context) => {
      limits.join(context);
      const { name } = await bodyOf(context, PlayerBody);
      const player = await hall.write((db, now) => addPlayer(db, now, name));
      return context.json(player, 201);
    })
    .get('/me', (context) => {
      const player = playerOf(context);
      return context.json(
        hall.read((db) => ({
          ...player,
          designs: designsBy(db, player.id),
          ratings: ratingsBy(db, player.id),
        })),
      );
    })
    .post('/designs', async (context) => {
      const player = playerOf(context);
      const submission = await bodyOf(context, DesignBody);
      const design = await hall.write((db, now) => openDesign(db, now, player.id, submission));
      return context.json(design, 201);
    })
    .get('/designs', (context) => {
      const { sort, cursor } = listQueryOf(context);
      return context.json(hall.read((db) => pageOfDesigns(db, sort, cursor)));
    })
    .get('/designs/:id', (context) =>
      context.json(hall.read((db) => designWithId(db, context.req.param('id')))),
    )
    .delete('/designs/:id', async (context) => {
      const player = playerOf(context);
      await hall.write((db) => closeDesign(db, player.id, context.req.param('id')));
      return context.body(null, 204);
    })
    .post('/designs/:id/judgments', async (context) => {
      const player = playerOf(context);
      const judgment = { designId: context.req.param('id'), ...(await bodyOf(context, JudgmentBody)) };
      const { design, replaced } = await hall.write((db, now) => judge(db, now, player.id, judgment));
      return context.json(design, replaced ? 200 : 201);
    })
    .get('/standings', (context) => context.json(hall.read(standingsOf)))
    .route('/', rooms)
    .all('*', (context) => context.json({ error: 'The hall has no such route.' }, 404));
}

import { checked } from '@parlour/protocol/schemas/fields';
import { DesignBody, JudgmentBody, ListQuery } from '@parlour/protocol/schemas/hall';
import { Hono } from 'hono';
import { asCaller, bodyOf, callerOf, type Services } from '../api/requests.ts';
import { designsBy, designWithId, pageOfDesigns } from './browse.ts';
import { closeDesign, designOfBoard, openDesign } from './designs.ts';
import { judge, ratingsBy } from './judgments.ts';
import { passedOn, readHall, standingsOf, writeHall } from './weeks.ts';

export function hallRoutes(services: Services): Hono {
  const { store } = services;
  return new Hono()
    .get('/me', async (context) => {
      const { id, name } = await callerOf(services, context);
      return context.json(
        await readHall(store, async (db) => ({
          id,
          name,
          passed: await passedOn(db, id),
          designs: await designsBy(db, id),
          ratings: await ratingsBy(db, id),
        })),
      );
    })
    .post('/designs', async (context) => {
      const player = await callerOf(services, context);
      const submission = await bodyOf(context, DesignBody);
      const design = await writeHall(
        store,
        asCaller(context, (db, now) => openDesign(db, now, player.id, submission)),
      );
      return context.json(design, 201);
    })
    .get('/designs', async (context) => {
      const board = context.req.query('board');
      if (board !== undefined) {
        const design = await readHall(store, (db) => designOfBoard(db, board));
        return context.json({ designs: design ? [design] : [], next: null });
      }
      // An empty `sort=` or `cursor=` counts as absent.
      const { sort, cursor } = checked(ListQuery, {
        sort: context.req.query('sort') || undefined,
        cursor: context.req.query('cursor') || undefined,
      });
      return context.json(await readHall(store, (db) => pageOfDesigns(db, sort, cursor)));
    })
    .get('/designs/:id', async (context) =>
      context.json(await readHall(store, (db) => designWithId(db, context.req.param('id')))),
    )
    .delete('/designs/:id', async (context) => {
      const player = await callerOf(services, context);
      await writeHall(store, (db) => closeDesign(db, player.id, context.req.param('id')));
      return context.body(null, 204);
    })
    .post('/designs/:id/judgments', async (context) => {
      const player = await callerOf(services, context);
      const judgment = { designId: context.req.param('id'), ...(await bodyOf(context, JudgmentBody)) };
      const { design, replaced } = await writeHall(
        store,
        asCaller(context, (db, now) => judge(db, now, player.id, judgment)),
      );
      return context.json(design, replaced ? 200 : 201);
    })
    .get('/standings', async (context) => context.json(await readHall(store, standingsOf)));
}

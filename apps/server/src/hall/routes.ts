import { checked } from '@parlour/protocol/schemas/fields';
import { DesignBody, JudgmentBody, ListQuery } from '@parlour/protocol/schemas/hall';
import { Hono } from 'hono';
import { bodyOf, callerOf, type Services } from '../api/requests.ts';
import { designsBy, designWithId, pageOfDesigns } from './browse.ts';
import { closeDesign, openDesign } from './designs.ts';
import { judge, ratingsBy } from './judgments.ts';
import { standingsOf } from './weeks.ts';

export function hallRoutes(services: Services): Hono {
  const { store } = services;
  return new Hono()
    .get('/me', (context) => {
      const { id, name, passed } = callerOf(services, context);
      return context.json(
        store.read((db) => ({ id, name, passed, designs: designsBy(db, id), ratings: ratingsBy(db, id) })),
      );
    })
    .post('/designs', async (context) => {
      const player = callerOf(services, context);
      const submission = await bodyOf(context, DesignBody);
      const design = await store.write((db, now) => openDesign(db, now, player.id, submission));
      return context.json(design, 201);
    })
    .get('/designs', (context) => {
      // An empty `sort=` or `cursor=` counts as absent.
      const { sort, cursor } = checked(ListQuery, {
        sort: context.req.query('sort') || undefined,
        cursor: context.req.query('cursor') || undefined,
      });
      return context.json(store.read((db) => pageOfDesigns(db, sort, cursor)));
    })
    .get('/designs/:id', (context) =>
      context.json(store.read((db) => designWithId(db, context.req.param('id')))),
    )
    .delete('/designs/:id', async (context) => {
      const player = callerOf(services, context);
      await store.write((db) => closeDesign(db, player.id, context.req.param('id')));
      return context.body(null, 204);
    })
    .post('/designs/:id/judgments', async (context) => {
      const player = callerOf(services, context);
      const judgment = { designId: context.req.param('id'), ...(await bodyOf(context, JudgmentBody)) };
      const { design, replaced } = await store.write((db, now) => judge(db, now, player.id, judgment));
      return context.json(design, replaced ? 200 : 201);
    })
    .get('/standings', (context) => context.json(store.read(standingsOf)));
}
